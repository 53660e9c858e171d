//! The tags that name languages, such as `pt-BR`, and which of them a player is given.

pub const ENGLISH: &str = "en";

/// The tag of each language that comes with the game, and what it calls itself.
pub const BUILT_IN: [(&str, &str); 6] = [
    (ENGLISH, "English"),
    ("es", "Español"),
    ("pt-BR", "Português (Brasil)"),
    ("de", "Deutsch"),
    ("ja", "日本語"),
    ("zh-Hans", "简体中文"),
];

const LONGEST_TAG: usize = 35;

/// A tag as the game writes it, from any way that a system or a translator's tool does.
pub(super) fn tidy(written: &str) -> Option<String> {
    let tag = written.trim().replace('_', "-");
    let is_plain = tag
        .chars()
        .all(|it| it.is_ascii_alphanumeric() || it == '-');
    if !is_plain || tag.len() > LONGEST_TAG || !(2..=3).contains(&primary(&tag).len()) {
        return None;
    }
    if tag.eq_ignore_ascii_case("zh-CN") {
        return Some("zh-Hans".into());
    }

    let built_in = BUILT_IN
        .iter()
        .find(|(own, _)| own.eq_ignore_ascii_case(&tag));
    Some(built_in.map_or(tag, |(own, _)| own.to_string()))
}

/// The language without its region or script.
fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

/// The offered tag that is the wanted one, or else the first of the same language.
pub fn best_match<'a>(wanted: &str, offered: &[&'a str]) -> Option<&'a str> {
    let wanted = tidy(wanted)?;
    let is_same = |tag: &&&str| tag.eq_ignore_ascii_case(&wanted);
    let is_akin = |tag: &&&str| primary(tag).eq_ignore_ascii_case(primary(&wanted));

    let same = offered.iter().find(is_same);
    same.or(offered.iter().find(is_akin)).copied()
}
