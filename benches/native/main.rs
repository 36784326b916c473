//! The native benchmarks of docs/performance.md. Name sections to run only those.

mod child;
mod cores;
mod engines;
mod hidden;
mod hints;
mod ladder;
mod large_boards;
mod levels;
mod path;
mod peer;
mod plans;
mod reading;
mod reasons;
#[path = "../../tests/rust/support/mod.rs"]
#[allow(
    dead_code,
    unused_imports,
    reason = "the benchmarks need only some of what the tests share"
)]
mod support;
mod timings;

fn main() {
    let sections: [(&str, fn()); 16] = [
        ("peer", peer::run),
        ("cores", cores::run),
        ("small-boards", engines::small_boards),
        ("whole-games", engines::whole_games),
        ("hints", hints::run),
        ("reasons", reasons::run),
        ("plans", plans::run),
        ("path", path::run),
        ("ball-sort", engines::ball_sort),
        ("ladder", ladder::run),
        ("hidden", hidden::run),
        ("puzzles", engines::puzzles),
        ("levels", levels::run),
        ("child", child::run),
        ("large-boards", large_boards::run),
        ("reading", reading::run),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}");
            run();
        }
    }
}
