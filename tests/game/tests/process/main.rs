//! Games as processes: their variables, files and messages, and real windows under Xvfb.

#![cfg(target_os = "linux")]

mod desktop;
mod headless;
mod menu;
mod saves;
mod window;
