//! Which module of `src/` imports which, with re-exports followed to where a name is defined.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// The path of a module or an item, from the root of the crate.
type ItemPath = Vec<String>;

/// The name within `src/` and the text of every Rust file.
pub fn sources() -> Vec<(String, String)> {
    let mut files = Vec::new();
    collect(Path::new("src"), &mut files);
    files
}

fn collect(folder: &Path, files: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            collect(&path, files);
        } else if path.extension() == Some("rs".as_ref()) {
            let name = path.strip_prefix("src").unwrap().to_string_lossy();
            files.push((name.replace('\\', "/"), fs::read_to_string(&path).unwrap()));
        }
    }
}

fn module_of(file: &str) -> ItemPath {
    let name = file.trim_end_matches(".rs").trim_end_matches("/mod");
    name.split('/').map(String::from).collect()
}

/// The paths that one file writes, as it writes them.
#[derive(Default)]
struct Written {
    uses: Vec<ItemPath>,
    inline: Vec<ItemPath>,
}

impl Written {
    fn add_use(&mut self, mut prefix: ItemPath, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                self.add_use(prefix, &path.tree);
            }
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(prefix.clone(), item);
                }
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                prefix.push(ident.to_string());
                self.uses.push(prefix);
            }
            syn::UseTree::Glob(_) => self.uses.push(prefix),
        }
    }
}

impl Visit<'_> for Written {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // One word alone is a variable, or a name that a `use` has brought in.
        if path.segments.len() > 1 {
            self.inline.push(
                path.segments
                    .iter()
                    .map(|it| it.ident.to_string())
                    .collect(),
            );
        }
        visit::visit_path(self, path);
    }

    /// A module written in place holds unit tests, which may import anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// Every module, with the paths written in it.
struct Modules(BTreeMap<ItemPath, Written>);

impl Modules {
    /// The module that defines what `path` names when it is written in `module`.
    /// Nothing if that is in another crate.
    fn resolve(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let mut place = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&place[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" | "pegnova" => place.clear(),
                "super" => drop(place.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => place = child,
                _ if index == 0 => return None,
                _ => return self.definer(place, name),
            }
        }
        Some(place)
    }

    /// A module has a name either by defining it, or by a `use` of its own.
    fn definer(&self, module: ItemPath, name: &String) -> Option<ItemPath> {
        let uses = self.0.get(&module).map_or(&[][..], |written| &written.uses);
        match uses.iter().find(|path| path.last() == Some(name)) {
            Some(path) => self.resolve(&module, path),
            None => Some(module),
        }
    }
}

pub struct Imports {
    /// Each importing module, with a module that it imports from.
    pub edges: BTreeSet<(ItemPath, ItemPath)>,
}

impl Imports {
    pub fn of(files: &[(String, String)]) -> Self {
        let mut modules = Modules(BTreeMap::new());
        for (file, text) in files {
            let syntax = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
            let mut written = Written::default();
            written.visit_file(&syntax);
            modules.0.insert(module_of(file), written);
        }

        let mut edges = BTreeSet::new();
        for (module, written) in &modules.0 {
            for path in written.uses.iter().chain(&written.inline) {
                if let Some(imported) = modules.resolve(module, path) {
                    edges.insert((module.clone(), imported));
                }
            }
        }
        Self { edges }
    }

    /// Each import, as one between the two children of a module that it goes from and to.
    pub fn between_siblings(&self) -> BTreeSet<(String, String)> {
        let mut siblings = BTreeSet::new();
        for (from, to) in &self.edges {
            if let Some(fork) = from.iter().zip(to).position(|(a, b)| a != b) {
                siblings.insert((from[..=fork].join("::"), to[..=fork].join("::")));
            }
        }
        siblings
    }

    /// The imports between siblings that lead back to where they began, other than by way of `allowed`.
    pub fn in_circles(&self, allowed: &[(&str, &str)]) -> Vec<String> {
        let mut siblings = self.between_siblings();
        siblings.retain(|(from, to)| !allowed.contains(&(from, to)));

        siblings
            .iter()
            .filter(|(from, to)| reachable(&siblings, to).contains(from))
            .map(|(from, to)| format!("{from} -> {to}"))
            .collect()
    }
}

fn reachable<'a>(edges: &'a BTreeSet<(String, String)>, start: &'a String) -> BTreeSet<&'a String> {
    let mut reached = BTreeSet::new();
    let mut pending = vec![start];
    while let Some(module) = pending.pop() {
        for (from, to) in edges {
            if from == module && reached.insert(to) {
                pending.push(to);
            }
        }
    }
    reached
}
