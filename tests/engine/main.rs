//! The engine through its public API. Tests of whole processes and real windows are in `tests/game`.

mod addressing;
mod aseprite;
#[path = "../../scripts/art/aseprite.rs"]
mod aseprite_file;
mod assets;
#[cfg(feature = "audio")]
mod audio;
mod bad_input;
mod batches;
mod billboards;
mod cameras;
mod canvas;
#[cfg(all(feature = "audio", feature = "maps", feature = "physics", feature = "ui"))]
mod caves;
mod collide;
#[cfg(feature = "cli")]
mod command;
mod controls;
mod culling;
#[cfg(feature = "ui")]
mod debug;
#[cfg(all(feature = "cli", target_os = "linux"))]
#[allow(dead_code, reason = "the other tests that share it use the rest")]
#[path = "../game/tests/process/desktop.rs"]
mod desktop;
mod effects;
mod files;
mod flipbooks;
#[cfg(all(feature = "maps", feature = "text"))]
mod fuzzed;
#[cfg(all(feature = "audio", feature = "ui"))]
mod horde;
mod input;
mod layout;
#[cfg(feature = "maps")]
mod ldtk;
mod lights;
mod masks;
mod materials;
#[cfg(all(feature = "ui", feature = "audio"))]
mod menus;
mod meshes;
mod mipmaps;
mod model;
mod order;
mod particles;
mod perspective;
#[cfg(feature = "physics")]
mod physics;
mod picking;
mod pictures;
mod plugins;
mod pool;
mod recovery;
mod reference;
mod reloading;
mod replay;
#[cfg(all(feature = "audio", feature = "physics", feature = "ui"))]
mod salvo;
mod sampling;
mod saves;
mod settings;
mod shaders;
mod shadows;
mod shapes;
mod sheets;
#[cfg(feature = "cli")]
mod shipping;
mod skeletons;
mod soak;
mod sprites;
mod starfall;
mod states;
mod support;
mod targets;
mod terrain;
#[cfg(feature = "text")]
mod text;
mod tile_grids;
mod tile_solids;
#[cfg(feature = "maps")]
mod tiled;
#[cfg(feature = "maps")]
mod tiled_faults;
#[cfg(feature = "maps")]
mod tiled_layers;
mod tiles;
mod time;
mod timers;
mod transforms;
mod transitions;
mod tweens;
#[cfg(feature = "ui")]
mod ui;
#[cfg(feature = "ui")]
mod ui_input;
