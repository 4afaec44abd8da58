//! No folder or file imports a neighbour that imports it, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The first word of each path that follows `prefix`, inside braces too.
fn named_after(prefix: &str, code: &str) -> Vec<String> {
    let word =
        |text: &str| text.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned();
    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(word).collect(),
        None => vec![word(rest)],
    });
    paths.collect()
}

/// `depth` is how far `path` is below the folder whose entries are compared, which `prefix` names.
fn imports_of(path: &Path, prefix: &str, depth: usize) -> BTreeSet<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| imports_of(&entry.unwrap().path(), prefix, depth + 1))
            .collect();
    }
    let code = fs::read_to_string(path).unwrap();
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let upwards = "super::".repeat(depth + usize::from(!path.ends_with("mod.rs")));
    [named_after(prefix, code), named_after(&upwards, code)].into_iter().flatten().collect()
}

/// Those that are left once all that import none of the rest have been taken away, over and over.
fn tangled(mut imports: Imports) -> Vec<String> {
    let is_free = |imports: &Imports, name: &String| {
        imports[name].iter().all(|other| other == name || !imports.contains_key(other))
    };
    while let Some(name) = imports.keys().find(|name| is_free(&imports, name)).cloned() {
        imports.remove(&name);
    }
    imports.into_keys().collect()
}

#[test]
fn the_layers_have_one_order() {
    for (folder, prefix) in
        [("src", "crate::"), ("crates/app/src", "crate::"), ("crates/app/src/screens", "crate::screens::")]
    {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let entry = |path: &Path| {
            (path.file_stem().unwrap().to_str().unwrap().to_owned(), imports_of(path, prefix, 0))
        };
        let mut imports: Imports = paths.map(|path| entry(&path)).collect();
        assert_eq!(tangled(imports.clone()), [""; 0], "{folder}");

        // The check sees real imports: turning any one round makes a tangle.
        let pairs =
            imports.iter().flat_map(|(name, used)| used.iter().map(move |used| (name.clone(), used.clone())));
        let (name, used) =
            pairs.into_iter().find(|(name, used)| name != used && imports.contains_key(used)).unwrap();
        imports.get_mut(&used).unwrap().insert(name);
        assert!(!tangled(imports).is_empty());
    }
}
