//! The engine through its public API. Tests of whole processes and real windows are in `tests/game`.

mod assets;
mod bad_input;
mod batches;
mod cameras;
mod culling;
mod flipbooks;
mod input;
mod layout;
mod order;
mod pool;
mod recovery;
mod reference;
mod sampling;
mod sprites;
mod starfall;
mod support;
mod time;
mod transforms;
