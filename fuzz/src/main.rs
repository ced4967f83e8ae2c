//! Feeds changed files to Kineo, and shows those that load. `scripts/fuzz` runs it, and `KINEO_FUZZ` names the kind.

#![no_main]

mod game;

use std::{backtrace::Backtrace, cell::RefCell, panic};

use game::Game;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

/// Their panics must be caught, which Kineo's own must not need.
const DECODERS: &str =
    "bcdec_rs cosmic ddsfile font gif harfrust image ktx2 png read ruzstd skrifa swash weezl yazi zeno zune";
const EDGES: &str = "0 1 -1 2 3 0.5 1e-9 1e-40 255 1024 -1024 32768 65535 65536 33554432 -33554432 268435455 2147483647 \
    -2147483648 4294967295 18446744073709551615 3e38 -3e38 1e300 NaN inf null";

thread_local!(static GAME: RefCell<Game> = RefCell::new(Game::new()));

fuzz_target!(init: spare_decoders(), |input: &[u8]| GAME.with_borrow_mut(|game| game.try_out(input)));

// Changing a byte at a time seldom makes a number that overflows.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let (text, seed) = (&data[..size], seed as usize);
    let starts = Vec::from_iter((1..size).filter(|&at| text[at].is_ascii_digit() && !text[at - 1].is_ascii_digit()));
    if seed % 3 == 0 || starts.is_empty() || str::from_utf8(text).is_err() {
        return fuzzer_mutate(data, size, most);
    }
    let (start, edges) = (starts[seed / 256 % starts.len()], Vec::from_iter(EDGES.split(' ')));
    let length = text[start..].iter().take_while(|byte| b"0123456789.e-".contains(byte)).count();
    let changed = [&text[..start], edges[seed / 3 % edges.len()].as_bytes(), &text[start + length..]].concat();
    let size = changed.len().min(most);
    data[..size].copy_from_slice(&changed[..size]);
    size
});

/// The fuzzer's hook aborts at any panic. A decoder's is left to unwind, and aborts only if nothing catches it.
fn spare_decoders() {
    let abort = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let trace = Backtrace::force_capture().to_string();
        let mut crates =
            trace.lines().filter_map(|line| line.split_once(": ")?.1.trim_start_matches('<').split(':').next());
        let is_decoder = |name: &str| DECODERS.split(' ').any(|decoder| name.starts_with(decoder));
        if crates.find(|name| *name == "kineo" || is_decoder(name)).is_some_and(is_decoder) {
            eprintln!("in a decoder: {info}");
        } else {
            abort(info);
        }
    }));
}
