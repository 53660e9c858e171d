//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use pegnova::bot::{BotKind, Picks};
use pegnova::content::SCHEMA_KINDS;
use pegnova::replay::MAX_TICKS;
use pegnova::sim::Difficulty;

/// One ship, two games. With no command, opens the title screen.
#[derive(clap::Parser)]
#[command(name = "pegnova", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    /// Lay a folder of JSON content over what is built in, and reload it when a file is saved
    #[arg(long, global = true, value_name = "DIR")]
    pub content: Option<PathBuf>,
    /// While the window is open, keep the game's status in this file as JSON
    #[arg(long, global = true, value_name = "FILE")]
    pub status_file: Option<PathBuf>,
    /// The language of the window: en, es, pt-BR, de, ja or zh-Hans
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Open a level, a replay or a rival's code in the window
    Play {
        #[command(flatten)]
        game: GameArgs,
        /// Fix the random seed
        #[arg(long)]
        seed: Option<u64>,
        /// Watch a bot play: novice, regular, expert, casual or best
        #[arg(long)]
        bot: Option<BotKind>,
        /// Save a replay of the latest attempt, as each one ends
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Print the id of each level, or of each thing of another kind
    List { kind: Option<Listed> },
    /// Validate files or folders; with no path, the built-in content
    Check { paths: Vec<PathBuf> },
    /// Play a level without a window, and print its events as JSON lines
    Sim(SimArgs),
    /// Play replays or rivals' codes again, and check that they end as recorded
    Verify {
        #[arg(required = true)]
        replays: Vec<PathBuf>,
    },
    /// Measure how hard a level is
    Rate {
        #[command(flatten)]
        game: GameArgs,
        /// How many games to play, on seeds from 0
        #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        games: u32,
        /// Who plays: novice, regular, expert, casual or best
        #[arg(long, default_value = "casual")]
        bot: BotKind,
        /// How it makes the choices of a voyage: planned, random or cautious
        #[arg(long)]
        picks: Option<Picks>,
    },
    /// Turn any content file or a replay into a share code, or a code back into JSON
    Share {
        /// A file, or a level's id
        #[arg(required_unless_present = "decode", conflicts_with = "decode")]
        file: Option<String>,
        /// The code, or - to read it from standard input
        #[arg(long, value_name = "CODE", num_args = 1.., allow_hyphen_values = true)]
        decode: Vec<String>,
    },
    /// Print the id, title and files of the game in --content, as JSON
    About,
    /// Make a folder of content into a zip that itch.io plays in the browser
    Export {
        /// The content, which names a game
        folder: PathBuf,
        /// The zip to write
        zip: PathBuf,
        /// A built site, such as dist/web; by default, the one beside this program
        #[arg(long, value_name = "DIR")]
        site: Option<PathBuf>,
    },
    /// Print the texts in a folder of content as a POT file, for a translator
    Texts { folder: PathBuf },
    /// Print a stage that plays the bullet pattern in a BulletML file
    Import { file: PathBuf },
    /// Write a sound, a track or all that a replay sounds like to a WAV file
    Render {
        /// The id of a sound or a track, or a replay file
        what: String,
        /// The WAV file to write
        file: PathBuf,
    },
    /// Print the JSON Schema of a kind of file
    Schema {
        #[arg(value_parser = PossibleValuesParser::new(SCHEMA_KINDS.into_iter().chain(["input"])))]
        kind: String,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Listed {
    Powerups,
    Fusions,
    Relics,
    Signals,
    Ships,
}

#[derive(Clone, clap::Args)]
pub struct GameArgs {
    /// A level's id or file
    pub level: String,
    /// A preset's name or a rules file, to replace the level's rules
    #[arg(long)]
    pub rules: Option<String>,
    /// The ship to fly: nova, lance or hive
    #[arg(long)]
    pub ship: Option<String>,
    /// The powerups to start with, such as triple,triple,homing
    #[arg(long, value_delimiter = ',')]
    pub powerups: Option<Vec<String>>,
    /// easy, normal or hard
    #[arg(long, default_value = "normal")]
    pub difficulty: Difficulty,
    /// On a voyage, the rung of its ladder
    #[arg(long, default_value_t = 0)]
    pub tier: u32,
}

#[derive(clap::Args)]
pub struct SimArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// The random seed
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// A JSON list of input changes
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    pub input: Option<PathBuf>,
    /// Have a bot play: novice, regular, expert, casual or best
    #[arg(long)]
    pub bot: Option<BotKind>,
    /// How the bot makes the choices of a voyage: planned, random or cautious
    #[arg(long, requires = "bot")]
    pub picks: Option<Picks>,
    /// Two players take turns on the board. The input or the bot plays both
    #[arg(long)]
    pub duel: bool,
    /// Stop after this many ticks, at 120 a second
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    pub ticks: Option<u32>,
    /// Save a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}
