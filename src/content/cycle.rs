//! The search for definitions that refer to each other in a circle.

use std::collections::BTreeMap;

enum Visit {
    /// The search is somewhere beyond it.
    OnTrail,
    /// Nothing beyond it leads back.
    Finished,
}

/// Finds a chain of references that leads back to where it began. That node is at both its ends.
pub(super) fn find_cycle<N: Ord + Clone>(
    starts: Vec<N>,
    next: impl Fn(&N) -> Vec<N>,
) -> Option<Vec<N>> {
    let mut visits = BTreeMap::new();
    let mut trail = Vec::new();
    // What is still to try from the start, and from each node of the trail. The stack is explicit,
    // because a file can chain more definitions than the call stack holds.
    let mut untried = vec![starts];

    while let Some(choices) = untried.last_mut() {
        let Some(node) = choices.pop() else {
            untried.pop();
            if let Some(dead_end) = trail.pop() {
                visits.insert(dead_end, Visit::Finished);
            }
            continue;
        };

        match visits.get(&node) {
            Some(Visit::Finished) => {}
            Some(Visit::OnTrail) => {
                let start = trail.iter().position(|visited| *visited == node)?;
                trail.push(node);
                return Some(trail.split_off(start));
            }
            None => {
                visits.insert(node.clone(), Visit::OnTrail);
                untried.push(next(&node));
                trail.push(node);
            }
        }
    }
    None
}
