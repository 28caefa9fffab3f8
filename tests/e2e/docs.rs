//! The examples in the manual work.

use std::fs;
use std::path::Path;

use crate::sandbox::Sandbox;

#[test]
fn every_toml_example_loads() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = ["docs", "docs/reference"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let mut count = 0;
    for page in pages.chain([root.join("README.md")]) {
        for block in fs::read_to_string(&page).unwrap().split("```toml\n").skip(1) {
            let example = block.split("```").next().unwrap();
            let sandbox = Sandbox::new();
            // A theme's example starts with its file's name, and a saved game's with its format.
            let theme = example.strip_prefix("# themes/").and_then(|rest| rest.split_once(".toml"));
            match theme {
                Some((name, _)) => {
                    sandbox.write(&format!("themes/{name}.toml"), example);
                    sandbox.write("example.toml", format!("theme = '{name}'"));
                }
                None => sandbox.write("example.toml", example),
            }
            let command = if example.starts_with("format") {
                "replay --plain"
            } else {
                "config check --config"
            };
            let run = sandbox.run(&format!("{command} example.toml"), "");
            assert_eq!(run.status, Some(0), "{}: {run:?}", page.display());
            count += 1;
        }
    }
    assert!(count >= 5);
}
