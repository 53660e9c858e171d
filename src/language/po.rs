//! Reads gettext's PO format. The crates that do so either panic on a damaged file, or would add
//! regular expressions to the download.

use std::mem;

/// Stands between a message's context and its English, as it does in gettext.
pub(super) const CONTEXT_MARK: char = '\u{4}';

/// One entry of a PO file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Tells apart two meanings of the same English.
    pub context: Option<String>,
    pub english: String,
    /// For a message that goes with a number.
    pub english_plural: Option<String>,
    /// Its translation, or one for each plural form.
    pub forms: Vec<String>,
    /// A tool has guessed it, and no translator has agreed.
    pub is_fuzzy: bool,
    /// Where it starts.
    pub line: usize,
}

#[derive(Debug, PartialEq)]
pub struct PoError {
    pub line: usize,
    pub message: String,
}

impl PoError {
    pub(super) fn new(line: usize, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { line, message }
    }
}

impl Message {
    /// Every entry of a file. The first is usually its header, whose English is empty.
    pub fn read_all(file: &str) -> Result<Vec<Self>, PoError> {
        let mut reader = Reader::default();
        for (number, line) in (1..).zip(file.trim_start_matches('\u{feff}').lines()) {
            let taken = reader.take_line(number, line.trim());
            taken.map_err(|message| PoError::new(number, message))?;
        }

        if reader.last_keyword.is_some() && reader.open.forms.is_empty() {
            let message = "this message has no `msgstr`; is the file cut short?";
            return Err(PoError::new(reader.open.line, message));
        }
        reader.close_if_whole();
        Ok(reader.messages)
    }

    /// What it is looked up by.
    pub fn key(&self) -> String {
        match &self.context {
            Some(context) => format!("{context}{CONTEXT_MARK}{}", self.english),
            None => self.english.clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Keyword {
    Context,
    English,
    EnglishPlural,
    Form,
}

#[derive(Default)]
struct Reader {
    messages: Vec<Message>,
    /// The one being read.
    open: Message,
    last_keyword: Option<Keyword>,
}

impl Reader {
    fn take_line(&mut self, number: usize, line: &str) -> Result<(), &'static str> {
        if line.is_empty() {
            return Ok(());
        }
        if let Some(comment) = line.strip_prefix('#') {
            self.close_if_whole();
            if comment.starts_with('~') {
                // Any flag was for a message that is no longer in use.
                self.open.is_fuzzy = false;
            }
            self.open.is_fuzzy |= comment.starts_with(',') && comment.contains("fuzzy");
            return Ok(());
        }

        let (word, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        if !word.is_empty() {
            self.begin_part(number, word.trim_end())?;
        }
        let text = unquoted(quoted)?;
        self.open_part()?.push_str(&text);
        Ok(())
    }

    fn begin_part(&mut self, number: usize, word: &str) -> Result<(), &'static str> {
        let keyword = match word {
            "msgctxt" => Keyword::Context,
            "msgid" => Keyword::English,
            "msgid_plural" => Keyword::EnglishPlural,
            "msgstr" if self.open.forms.is_empty() => Keyword::Form,
            _ if word == format!("msgstr[{}]", self.open.forms.len()) => Keyword::Form,
            _ => {
                return Err("expected `msgid` or the next `msgstr`, and a text in straight quotes");
            }
        };

        if keyword <= Keyword::English {
            self.close_if_whole();
        } else if self.last_keyword < Some(Keyword::English) {
            return Err("expected a `msgid` before this");
        }
        if keyword == Keyword::Form {
            self.open.forms.push(String::new());
        } else if self.last_keyword >= Some(keyword) {
            return Err("expected a `msgstr` for the message before this");
        }

        if self.last_keyword.is_none() {
            self.open.line = number;
        }
        self.last_keyword = Some(keyword);
        Ok(())
    }

    /// The text that the last keyword began, which the lines after it can go on with.
    fn open_part(&mut self) -> Result<&mut String, &'static str> {
        let open = &mut self.open;
        Ok(
            match self.last_keyword.ok_or("expected a `msgid` before this")? {
                Keyword::Context => open.context.get_or_insert_default(),
                Keyword::English => &mut open.english,
                Keyword::EnglishPlural => open.english_plural.get_or_insert_default(),
                Keyword::Form => open.forms.last_mut().expect("its keyword added it"),
            },
        )
    }

    fn close_if_whole(&mut self) {
        if self.last_keyword == Some(Keyword::Form) {
            self.messages.push(mem::take(&mut self.open));
            self.last_keyword = None;
        }
    }
}

/// A PO file quotes a text as JSON does.
fn unquoted(quoted: &str) -> Result<String, &'static str> {
    serde_json::from_str(&quoted.replace('\t', "\\t"))
        .map_err(|_| "expected a text in straight quotes, with \\\" for any quote within it")
}
