//! A language's rule for plurals: an expression in C, from the header of a PO file.

use std::iter::Peekable;
use std::vec::IntoIter;

/// No real rule is half as long. This also bounds how deeply one can nest.
const LONGEST_RULE: usize = 400;

type Operator = fn(u64, u64) -> u64;

/// From the loosest binding to the tightest.
const OPERATORS: [&[(&str, Operator)]; 6] = [
    &[("||", |a, b| (a != 0 || b != 0).into())],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[
        ("==", |a, b| (a == b).into()),
        ("!=", |a, b| (a != b).into()),
    ],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("+", u64::wrapping_add), ("-", u64::wrapping_sub)],
    &[
        ("%", |a, b| a.checked_rem(b).unwrap_or(0)),
        ("/", |a, b| a.checked_div(b).unwrap_or(0)),
        ("*", u64::wrapping_mul),
    ],
];

#[derive(Debug)]
pub enum PluralRule {
    Count,
    Number(u64),
    Not(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    /// A condition, and the rules for when it holds and when it does not.
    Either(Box<[Self; 3]>),
}

impl PluralRule {
    /// From the value of `Plural-Forms`, such as `nplurals=2; plural=(n != 1);`.
    pub fn read(forms: &str) -> Option<Self> {
        let forms = forms.replace(char::is_whitespace, "");
        let expression = forms.split(';').find_map(|it| it.strip_prefix("plural="))?;
        if expression.len() > LONGEST_RULE || !expression.is_ascii() {
            return None;
        }

        let mut tokens = tokens_of(expression).into_iter().peekable();
        let rule = read_condition(&mut tokens)?;
        tokens.next().is_none().then_some(rule)
    }

    /// Which of a message's forms goes with a count.
    pub fn form(&self, count: u64) -> u64 {
        match self {
            Self::Count => count,
            Self::Number(number) => *number,
            Self::Not(rule) => (rule.form(count) == 0).into(),
            Self::Binary(operator, sides) => operator(sides[0].form(count), sides[1].form(count)),
            Self::Either(parts) if parts[0].form(count) != 0 => parts[1].form(count),
            Self::Either(parts) => parts[2].form(count),
        }
    }
}

type Tokens<'a> = Peekable<IntoIter<&'a str>>;

fn tokens_of(mut expression: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !expression.is_empty() {
        let digits = expression.bytes().take_while(u8::is_ascii_digit).count();
        let mut symbols = OPERATORS.into_iter().flatten().map(|(symbol, _)| symbol);
        let symbol = symbols.find(|symbol| expression.starts_with(**symbol));

        let (token, rest) = expression.split_at(symbol.map_or(digits.max(1), |it| it.len()));
        tokens.push(token);
        expression = rest;
    }
    tokens
}

fn read_condition(tokens: &mut Tokens) -> Option<PluralRule> {
    let condition = read_binary(tokens, 0)?;
    if tokens.next_if_eq(&"?").is_none() {
        return Some(condition);
    }

    let then = read_condition(tokens)?;
    tokens.next_if_eq(&":")?;
    let otherwise = read_condition(tokens)?;
    Some(PluralRule::Either(Box::new([condition, then, otherwise])))
}

/// `level` is a row of [`OPERATORS`].
fn read_binary(tokens: &mut Tokens, level: usize) -> Option<PluralRule> {
    let Some(operators) = OPERATORS.get(level) else {
        return read_operand(tokens);
    };

    let mut left = read_binary(tokens, level + 1)?;
    while let Some((_, operator)) = operators.iter().find(|(it, _)| tokens.peek() == Some(it)) {
        tokens.next();
        let right = read_binary(tokens, level + 1)?;
        left = PluralRule::Binary(*operator, Box::new([left, right]));
    }
    Some(left)
}

fn read_operand(tokens: &mut Tokens) -> Option<PluralRule> {
    match tokens.next()? {
        "n" => Some(PluralRule::Count),
        "!" => Some(PluralRule::Not(Box::new(read_operand(tokens)?))),
        "(" => {
            let inner = read_condition(tokens)?;
            tokens.next_if_eq(&")")?;
            Some(inner)
        }
        number => number.parse().ok().map(PluralRule::Number),
    }
}
