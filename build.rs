//! Embeds the default theme and the shipped content, and compiles the syntax grammars. The core needs neither.

#[cfg(not(feature = "program"))]
fn main() {}

#[cfg(feature = "program")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    program::prepare()
}

#[cfg(feature = "program")]
mod program {
    use std::collections::BTreeSet;
    use std::error::Error;
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    use syntect::parsing::SyntaxSetBuilder;
    use walkdir::WalkDir;

    const GRAMMARS: &str = "src/site/grammars";
    const EMBEDDED: [&str; 3] = ["content", "templates", "static"];
    /// No other site inherits these, and the copies of other people's pages are not ours to pass on.
    const OWN_TO_THE_SITE: [&str; 3] = ["content/sources", "content/facts.lock", "content/changes.yaml"];

    pub fn prepare() -> Result<(), Box<dyn Error>> {
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let shipped = shipped_files()?;
        fs::write(out.join("shipped.rs"), as_bytes(&shipped))?;
        fs::write(out.join("shipped_json.rs"), as_json(&shipped))?;

        println!("cargo::rerun-if-changed={GRAMMARS}");
        let mut grammars = SyntaxSetBuilder::new();
        grammars.add_from_folder(GRAMMARS, true)?;
        syntect::dumps::dump_to_uncompressed_file(&grammars.build(), out.join("grammars.packdump"))?;
        Ok(())
    }

    /// Paths from the repository's root, with `/` between folders.
    fn shipped_files() -> Result<Vec<String>, Box<dyn Error>> {
        let is_scratch = |path: &Path| {
            OWN_TO_THE_SITE.iter().any(|own| path == Path::new(own))
                || path.file_name().is_some_and(|name| {
                    name.to_string_lossy().starts_with('.') || name.to_string_lossy().ends_with('~')
                })
        };
        let mut names = Vec::new();
        for folder in EMBEDDED {
            println!("cargo::rerun-if-changed={folder}");
            for entry in
                WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| !is_scratch(entry.path()))
            {
                let entry = entry?;
                if entry.file_type().is_file() {
                    names.push(entry.path().iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"));
                }
            }
        }
        Ok(names)
    }

    /// Rust source for a slice of `(path, bytes)`.
    fn as_bytes(names: &[String]) -> String {
        slice(
            names.iter().map(|name| {
                format!("({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?})))")
            }),
        )
    }

    /// Rust source for a sorted slice of `(path, JSON)`. A faulty YAML file is left for `catalogue check` to explain.
    fn as_json(names: &[String]) -> String {
        let json = |name: &str| {
            let yaml: serde_yaml::Value = serde_yaml::from_slice(&fs::read(name).ok()?).ok()?;
            serde_json::to_string(&yaml).ok()
        };
        let sorted: BTreeSet<_> = names.iter().filter(|name| name.ends_with(".yaml")).collect();
        slice(sorted.into_iter().filter_map(|name| Some(format!("({name:?}, {:?})", json(name)?))))
    }

    fn slice(items: impl Iterator<Item = String>) -> String {
        format!("&[{}]", items.collect::<Vec<_>>().join(",\n"))
    }
}
