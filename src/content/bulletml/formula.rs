//! BulletML's expressions, as our formulas.

use serde_json::{Value, json};

use crate::content::error::{NAME_CHARS, excerpt};
use crate::content::expr::Expr;
use crate::content::pattern::MAX_PARAMETERS;

/// The text of a formula, which can be built on.
#[derive(Clone)]
pub struct Formula(String);

impl Formula {
    /// `parameter` gives what `$1`, `$2` and so on stand for.
    pub fn read(
        expression: &str,
        mut parameter: impl FnMut(usize) -> String,
    ) -> Result<Self, String> {
        let expression: String = expression.split_whitespace().collect();
        let mut pieces = expression.split('$');
        let mut text = arithmetic(pieces.next().unwrap_or_default(), true)?;

        for piece in pieces {
            let name_end = piece.find(|letter: char| !letter.is_ascii_alphanumeric());
            let (name, rest) = piece.split_at(name_end.unwrap_or(piece.len()));
            match name.parse() {
                Ok(number @ 1..=MAX_PARAMETERS) => text += &parameter(number),
                _ if ["rank", "rand"].contains(&name) => text += name,
                _ => {
                    let name = excerpt(name, NAME_CHARS);
                    return Err(format!(
                        "found `${name}`, expected $rank, $rand, or $1 to ${MAX_PARAMETERS}"
                    ));
                }
            }
            text += &arithmetic(rest, false)?;
        }

        // An element that is left empty counts as 0.
        if text.is_empty() {
            text.push('0');
        }
        Expr::parse(&text)?;
        Ok(Self(text))
    }

    /// The same, with each `#` of a template standing for it.
    pub fn within(&self, template: &str) -> Self {
        let is_one_word = self
            .0
            .chars()
            .all(|letter| letter.is_alphanumeric() || letter == '.');
        if is_one_word || template == "#" {
            return Self(template.replace('#', &self.0));
        }
        let bracketed = format!("({})", self.0);
        Self(template.replace("(#)", "#").replace('#', &bracketed))
    }

    pub fn times(&self, other: &Self) -> Self {
        Self(format!("({})*({})", self.0, other.0))
    }

    /// A plain number, if that is all that it comes to.
    pub fn to_json(&self) -> Result<Value, String> {
        let mut varies = false;
        let value = Expr::parse(&self.0)?.evaluate(&mut |_| {
            varies = true;
            0.0
        });

        if varies {
            return Ok(self.0.clone().into());
        }
        if value.fract() == 0.0 {
            return Ok(json!(value as i64));
        }
        // By way of its shortest spelling, which a wider number would lose.
        Ok(value
            .to_string()
            .parse::<f64>()
            .map_or(Value::Null, Value::from))
    }
}

/// A stretch between variables, without the plus signs that only say that a number is positive.
fn arithmetic(stretch: &str, starts_expression: bool) -> Result<String, String> {
    let mut text = String::new();
    let mut awaits_operand = starts_expression;
    for symbol in stretch.chars() {
        if !symbol.is_ascii_digit() && !".+-*/%()".contains(symbol) {
            let found = excerpt(stretch, NAME_CHARS);
            return Err(format!(
                "found `{found}`, expected numbers, $ names, + - * / % and brackets"
            ));
        }
        if symbol != '+' || !awaits_operand {
            text.push(symbol);
        }
        awaits_operand = "+-*/%(".contains(symbol);
    }
    Ok(text)
}
