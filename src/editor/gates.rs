//! The ids that join buttons to gates.

use std::mem;

use serde_json::Value;

use super::value::{entries, push, slot};

/// What a button opens when it is placed before any gate. The next gate takes it on.
const NO_GATE_YET: &str = "";

/// An id that no gate has, and that no button still names.
fn free_gate_id(level: &Value) -> Value {
    let is_free = |id: &String| {
        let has_gate = entries(&level["gates"])
            .iter()
            .any(|gate| gate["id"] == *id);
        let has_button = entries(&level["buttons"])
            .iter()
            .any(|button| button["opens"] == *id);
        !has_gate && !has_button
    };

    let numbered = (2..).map(|number| format!("gate-{number}"));
    let mut ids = ["gate".to_owned()].into_iter().chain(numbered);
    ids.find(is_free).into()
}

pub(super) fn add_gate(level: &mut Value, mut gate: Value) -> String {
    gate["id"] = free_gate_id(level);
    reconnect_buttons(level, &NO_GATE_YET.into(), &gate["id"]);
    push(level, "/gates", gate)
}

/// A button opens the newest gate.
pub(super) fn add_button(level: &mut Value, mut button: Value) -> String {
    button["opens"] = match entries(&level["gates"]).last() {
        Some(gate) => gate["id"].clone(),
        None => NO_GATE_YET.into(),
    };
    push(level, "/buttons", button)
}

pub(super) fn reconnect_buttons(level: &mut Value, old_id: &Value, new_id: &Value) {
    for index in 0..entries(&level["buttons"]).len() {
        if level["buttons"][index]["opens"] == *old_id {
            *slot(level, &format!("/buttons/{index}/opens")) = new_id.clone();
        }
    }
}

/// Gives each gate among some copies an id of its own. A button that was copied along with its
/// gate opens the copy.
pub(super) fn tell_copies_apart(level: &mut Value, copies: &[String]) {
    let under = |list: &'static str| {
        copies
            .iter()
            .filter(move |pointer| pointer.starts_with(list))
    };

    for gate in under("/gates/") {
        let new_id = free_gate_id(level);
        let old_id = mem::replace(slot(level, &format!("{gate}/id")), new_id.clone());

        for button in under("/buttons/") {
            let opens = slot(level, &format!("{button}/opens"));
            if *opens == old_id {
                *opens = new_id.clone();
            }
        }
    }
}
