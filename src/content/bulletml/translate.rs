//! Turns each element of BulletML into steps. Whatever is referred to becomes a pattern of its own.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use serde_json::{Map, Value, json};

use super::formula::Formula;
use crate::content::error::{NAME_CHARS, excerpt, unknown};
use crate::content::pattern::{BULLETML_SPEED, MAX_PARAMETERS};

/// A count of whole frames, in seconds.
const FRAMES_TO_SECONDS: &str = "floor(#)/60";
/// Pixels a frame, in units a second.
const TO_SPEED: &str = "#*60";
/// Past this many lists within lists, an action becomes a pattern of its own, so that the JSON stays
/// within its limit of depth.
const MOST_NESTING: usize = 5;

const STEP_ELEMENTS: [&str; 10] = [
    "fire",
    "fireRef",
    "wait",
    "repeat",
    "action",
    "actionRef",
    "changeSpeed",
    "changeDirection",
    "accel",
    "vanish",
];

/// What is wrong, and at which byte of the text.
pub struct Fault {
    pub offset: usize,
    pub message: String,
}

type Translation<T> = Result<T, Fault>;

fn fault(node: Node, message: impl Into<String>) -> Fault {
    let message = format!("<{}>: {}", excerpt(name(node), NAME_CHARS), message.into());
    Fault {
        offset: node.range().start,
        message,
    }
}

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

fn children<'a, 'input>(node: Node<'a, 'input>, names: &[&str]) -> Vec<Node<'a, 'input>> {
    node.children()
        .filter(|child| names.contains(&name(*child)))
        .collect()
}

fn child<'a, 'input>(node: Node<'a, 'input>, wanted: &str) -> Option<Node<'a, 'input>> {
    node.children().find(|child| name(*child) == wanted)
}

fn required<'a, 'input>(node: Node<'a, 'input>, wanted: &str) -> Translation<Node<'a, 'input>> {
    child(node, wanted).ok_or_else(|| fault(node, format!("expected a <{wanted}> in it")))
}

/// The `type` of an element. Left out, it is the first of those that are `valid`.
fn type_of(node: Node, valid: &[&'static str]) -> Translation<&'static str> {
    let written = node.attribute("type").unwrap_or(valid[0]).trim();
    let known = valid.iter().find(|it| **it == written).copied();
    known.ok_or_else(|| fault(node, unknown("type", written, valid.iter().copied())))
}

/// What `$1`, `$2` and so on are called in the steps being written.
#[derive(Clone, Copy)]
struct Scope {
    prefix: char,
    /// How many there are. Any other counts as 0.
    count: usize,
    nesting: usize,
}

impl Scope {
    const TOP: Self = Self::of_pattern(0);

    const fn of_pattern(count: usize) -> Self {
        Self {
            prefix: 'p',
            count,
            nesting: 0,
        }
    }

    fn deeper(self) -> Self {
        Self {
            nesting: self.nesting + 1,
            ..self
        }
    }

    fn parameter(self, number: usize) -> String {
        if number > self.count {
            return "0".into();
        }
        format!("{}{number}", self.prefix)
    }

    fn formula(self, node: Node) -> Translation<Formula> {
        let text: String = node.children().filter_map(|part| part.text()).collect();
        Formula::read(&text, |number| self.parameter(number))
            .map_err(|message| fault(node, message))
    }

    /// An element's expression, put into a template.
    fn value(self, node: Node, template: &str) -> Translation<Value> {
        written(node, &self.formula(node)?.within(template))
    }

    /// The values of a reference's `<param>`s, named with this prefix.
    fn arguments(
        self,
        reference: Node,
        prefix: char,
        count: usize,
    ) -> Translation<Map<String, Value>> {
        let mut values = Map::new();
        for (number, param) in (1..=count).zip(children(reference, &["param"])) {
            values.insert(format!("{prefix}{number}"), self.value(param, "#")?);
        }
        Ok(values)
    }
}

fn written(node: Node, formula: &Formula) -> Translation<Value> {
    formula.to_json().map_err(|message| fault(node, message))
}

/// The highest `$` number anywhere within an element.
fn parameters_used(node: Node) -> usize {
    let texts = node
        .descendants()
        .filter(Node::is_text)
        .filter_map(|it| it.text());
    let after_dollars = texts.flat_map(|text| text.split('$').skip(1));
    let numbers = after_dollars.filter_map(|rest| {
        rest.split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    });
    numbers.max().unwrap_or(0).min(MAX_PARAMETERS)
}

/// An element that has a pattern of its own.
#[derive(Clone)]
struct Named {
    id: String,
    parameters: usize,
}

struct Translator<'a, 'input> {
    id: &'a str,
    /// The absolute direction that is toward the player, and so straight down here.
    down_degrees: u32,
    /// By their element's name and their label. The first of a label counts.
    labelled: BTreeMap<(&'a str, &'a str), Node<'a, 'input>>,
    /// By where each starts in the text.
    named: BTreeMap<usize, Named>,
    /// Those whose steps have yet to be written.
    waiting: Vec<(Node<'a, 'input>, Named)>,
}

/// Every pattern that the file's top actions need, by id.
pub fn patterns(document: &Document, id: &str) -> Translation<Map<String, Value>> {
    let root = document.root_element();
    if name(root) != "bulletml" {
        return Err(fault(root, "expected <bulletml>; this is some other XML"));
    }

    let is_horizontal = type_of(root, &["none", "vertical", "horizontal"])? == "horizontal";
    let mut labelled = BTreeMap::new();
    for node in root.descendants() {
        if let Some(label) = node.attribute("label") {
            labelled.entry((name(node), label)).or_insert(node);
        }
    }
    let mut translator = Translator {
        id,
        down_degrees: if is_horizontal { 270 } else { 180 },
        labelled,
        named: BTreeMap::new(),
        waiting: Vec::new(),
    };

    let mut patterns = Map::new();
    patterns.insert(id.into(), pattern(0, translator.top_steps(root)?));
    while let Some((node, named)) = translator.waiting.pop() {
        let steps = translator.steps_of(node, Scope::of_pattern(named.parameters))?;
        patterns.insert(named.id, pattern(named.parameters, steps));
    }
    Ok(patterns)
}

fn pattern(parameters: usize, steps: Vec<Value>) -> Value {
    let mut pattern = json!({"dialect": "bulletml"});
    for number in 1..=parameters {
        pattern["params"][format!("p{number}")] = 0.into();
    }
    pattern["steps"] = steps.into();
    pattern
}

impl<'a, 'input> Translator<'a, 'input> {
    fn top_steps(&mut self, root: Node<'a, 'input>) -> Translation<Vec<Value>> {
        let is_top = |node: &Node| {
            node.attribute("label")
                .is_some_and(|label| label.starts_with("top"))
        };
        let mut tops = children(root, &["action"]);
        tops.retain(is_top);
        if tops.is_empty() {
            return Err(fault(
                root,
                r#"expected an <action label="top"> to start with"#,
            ));
        }

        let steps = self.side_by_side(&tops, Scope::TOP)?;
        if root.descendants().any(|node| name(node) == "fire") {
            return Ok(steps);
        }
        // A file that fires nothing describes one bullet's flight.
        Ok(vec![
            json!({"fire": {"speed": BULLETML_SPEED as u32, "run": {"steps": steps}}}),
        ])
    }

    fn side_by_side(
        &mut self,
        actions: &[Node<'a, 'input>],
        scope: Scope,
    ) -> Translation<Vec<Value>> {
        let mut lists = Vec::new();
        for action in actions {
            lists.push(self.step(*action, scope.deeper())?);
        }

        if lists.len() > 1 {
            return Ok(vec![json!({"together": lists})]);
        }
        Ok(lists.concat())
    }

    /// What an action or a fire does, or what a bullet does once it has been fired.
    fn steps_of(&mut self, node: Node<'a, 'input>, scope: Scope) -> Translation<Vec<Value>> {
        match name(node) {
            "fire" => Ok(vec![self.fire(node, scope)?]),
            "bullet" => self.side_by_side(&children(node, &["action", "actionRef"]), scope),
            _ => {
                let mut steps = Vec::new();
                for element in node.children().filter(Node::is_element) {
                    steps.extend(self.step(element, scope)?);
                }
                Ok(steps)
            }
        }
    }

    /// The steps that one element within an action comes to.
    fn step(&mut self, node: Node<'a, 'input>, scope: Scope) -> Translation<Vec<Value>> {
        let step = match name(node) {
            "action" if scope.nesting > MOST_NESTING => self.call_in_scope(node, scope),
            "action" | "fire" => return self.steps_of(node, scope),
            "actionRef" | "fireRef" => {
                let target = self.target_of(node)?;
                let named = self.name_pattern(target);
                call(&named.id, scope.arguments(node, 'p', named.parameters)?)
            }
            "wait" => json!({"wait": scope.value(node, FRAMES_TO_SECONDS)?}),
            "repeat" => self.repeat(node, scope)?,
            "changeSpeed" => change_speed(node, scope)?,
            "changeDirection" => self.change_direction(node, scope)?,
            "accel" => self.accel(node, scope)?,
            "vanish" => json!("vanish"),
            other => return Err(fault(node, unknown("element", other, STEP_ELEMENTS))),
        };
        Ok(vec![step])
    }

    fn target_of(&self, reference: Node<'a, 'input>) -> Translation<Node<'a, 'input>> {
        let kind = name(reference).trim_end_matches("Ref");
        let label = reference.attribute("label").unwrap_or_default();

        self.labelled.get(&(kind, label)).copied().ok_or_else(|| {
            let of_kind = self.labelled.keys().filter(|(other, _)| *other == kind);
            fault(
                reference,
                unknown(kind, label, of_kind.map(|(_, label)| *label)),
            )
        })
    }

    /// Gives an element a pattern of its own, unless it has one.
    fn name_pattern(&mut self, node: Node<'a, 'input>) -> Named {
        let start = node.range().start;
        if let Some(named) = self.named.get(&start) {
            return named.clone();
        }

        // The number keeps apart labels that differ only in what an id leaves out.
        let label = node.attribute("label").unwrap_or(name(node));
        let word: String = label
            .chars()
            .filter(|it| it.is_alphanumeric())
            .take(24)
            .collect();
        let named = Named {
            id: format!("{}-{}-{word}", self.id, self.named.len() + 1).to_lowercase(),
            parameters: parameters_used(node),
        };
        self.named.insert(start, named.clone());
        self.waiting.push((node, named.clone()));
        named
    }

    /// A call that hands on the parameters of the scope that it is made in.
    fn call_in_scope(&mut self, node: Node<'a, 'input>, scope: Scope) -> Value {
        let named = self.name_pattern(node);
        let handed_on = |number| (format!("p{number}"), scope.parameter(number).into());
        call(
            &named.id,
            (1..=named.parameters.min(scope.count))
                .map(handed_on)
                .collect(),
        )
    }

    fn repeat(&mut self, node: Node<'a, 'input>, scope: Scope) -> Translation<Value> {
        let times = scope.value(required(node, "times")?, "#")?;
        let mut steps = Vec::new();
        for element in node
            .children()
            .filter(|it| it.is_element() && name(*it) != "times")
        {
            steps.extend(self.step(element, scope.deeper())?);
        }
        Ok(json!({"repeat": {"times": times, "steps": steps}}))
    }

    /// What a fire says of its direction and speed comes before what its bullet does.
    fn fire(&mut self, node: Node<'a, 'input>, scope: Scope) -> Translation<Value> {
        let reference = child(node, "bulletRef");
        let bullet = match reference {
            Some(reference) => self.target_of(reference)?,
            None => required(node, "bullet")?,
        };

        let mut values = Map::new();
        let mut bullet_scope = scope.deeper();
        if let Some(reference) = reference {
            values = scope.arguments(reference, 'b', MAX_PARAMETERS)?;
            bullet_scope = Scope {
                prefix: 'b',
                count: values.len(),
                ..scope
            };
        }
        let setting = |wanted| match child(node, wanted) {
            Some(own) => Some((own, scope)),
            None => Some((child(bullet, wanted)?, bullet_scope)),
        };

        let mut fire = json!({"speed": BULLETML_SPEED as u32});
        if let Some((direction, scope)) = setting("direction") {
            fire["direction"] = self.direction(direction, &scope.formula(direction)?)?;
        }
        if let Some((speed, scope)) = setting("speed") {
            fire["speed"] = scope.value(speed, TO_SPEED)?;
            let base = type_of(speed, &["absolute", "relative", "sequence"])?;
            if base != "absolute" {
                fire["speed_from"] = base.into();
            }
        }
        if !children(bullet, &["action", "actionRef"]).is_empty() {
            let steps = match reference {
                Some(_) => vec![self.call_in_scope(bullet, bullet_scope)],
                None => self.steps_of(bullet, bullet_scope)?,
            };
            fire["run"] = json!({"steps": steps});
        }

        let step = json!({"fire": fire});
        if values.is_empty() {
            return Ok(step);
        }
        Ok(json!({"let": {"values": values, "steps": [step]}}))
    }

    /// BulletML counts clockwise from straight up, and we count the other way from straight down.
    fn direction(&self, node: Node, degrees: &Formula) -> Translation<Value> {
        let base = type_of(node, &["aim", "absolute", "relative", "sequence"])?;
        let template = match base {
            "absolute" => format!("{}-#", self.down_degrees),
            _ => "-#".into(),
        };
        Ok(json!({base: written(node, &degrees.within(&template))?}))
    }

    fn change_direction(&self, node: Node, scope: Scope) -> Translation<Value> {
        let direction = required(node, "direction")?;
        let degrees = whole_change(direction, node, scope)?;
        Ok(
            json!({"change_direction": {"to": self.direction(direction, &degrees)?, "time": term(node, scope)?}}),
        )
    }

    /// A horizontal pattern is turned a quarter, so that its left is down.
    fn accel(&self, node: Node, scope: Scope) -> Translation<Value> {
        let axes = if self.down_degrees == 180 {
            [
                ("horizontal", "across", TO_SPEED),
                ("vertical", "down", TO_SPEED),
            ]
        } else {
            [
                ("horizontal", "down", "-#*60"),
                ("vertical", "across", TO_SPEED),
            ]
        };

        let mut drift = json!({"time": term(node, scope)?});
        for (element, key, template) in axes {
            if let Some(speed) = child(node, element) {
                drift[key] = new_speed(speed, node, template, scope)?;
            }
        }
        Ok(json!({"drift": drift}))
    }
}

fn call(id: &str, arguments: Map<String, Value>) -> Value {
    let mut call = json!({"pattern": id});
    if !arguments.is_empty() {
        call["with"] = arguments.into();
    }
    json!({"call": call})
}

/// How long a change takes.
fn term(change: Node, scope: Scope) -> Translation<Value> {
    scope.value(required(change, "term")?, FRAMES_TO_SECONDS)
}

/// In a change, a sequence gives what is added in each frame of its term.
fn whole_change(amount: Node, change: Node, scope: Scope) -> Translation<Formula> {
    let formula = scope.formula(amount)?;
    if amount.attribute("type").map(str::trim) != Some("sequence") {
        return Ok(formula);
    }
    let frames = scope.formula(required(change, "term")?)?;
    Ok(formula.times(&frames.within("floor(#)")))
}

/// The `to` and `relative` of a change of speed or of drift.
fn new_speed(speed: Node, change: Node, template: &str, scope: Scope) -> Translation<Value> {
    let to = whole_change(speed, change, scope)?.within(template);
    let mut keys = json!({"to": written(speed, &to)?});
    if type_of(speed, &["absolute", "relative", "sequence"])? != "absolute" {
        keys["relative"] = true.into();
    }
    Ok(keys)
}

fn change_speed(node: Node, scope: Scope) -> Translation<Value> {
    let mut keys = new_speed(required(node, "speed")?, node, TO_SPEED, scope)?;
    keys["time"] = term(node, scope)?;
    Ok(json!({"change_speed": keys}))
}
