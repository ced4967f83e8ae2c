//! Puts the tutorial's code together as a reader would: every block in turn, but only the last `game`.

use std::{env, fs, path::Path};

const PAGE: &str = "../../docs/tutorial.md";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={PAGE}");
    let page = fs::read_to_string(PAGE)?;
    let blocks = page.split("```").filter_map(|block| block.strip_prefix("rust")).map(str::trim_start);
    let (games, rest): (Vec<_>, Vec<_>) = blocks.partition(|block| block.starts_with("fn game"));
    // The earlier ones must compile too.
    let (last, earlier) = games.split_last().expect("the tutorial has a game");
    let earlier = earlier.iter().map(|game| format!("const _: fn(&mut App) = {{ {game} game }};\n"));
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("tutorial.rs"), rest.concat() + last + &String::from_iter(earlier))
}
