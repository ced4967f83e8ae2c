//! Counts its runs in a kept resource. Given a folder, it writes ever newer saves there until it is killed.

use kineo::{
    prelude::*,
    serde::{Deserialize, Serialize},
};

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
struct Runs(u32);

fn main() -> Result<AppExit, kineo::Error> {
    let Some(folder) = std::env::args().nth(1) else {
        let mut app = App::new();
        return Ok(app.add_plugins(DefaultPlugins).keep_saved::<Runs>("runs").add_systems(Update, count).run());
    };
    let saves = Saves::new(SaveFolder::at(folder));
    let mut number = saves.read::<(u32, String)>("slot")?.map_or(0, |(number, _)| number);
    loop {
        number += 1;
        saves.write("slot", &(number, format!("{number} ").repeat(2000 + number as usize % 7 * 500)))?;
        println!("{number}");
    }
}

/// The second change comes too soon after the first to be written at once.
fn count(mut runs: ResMut<Runs>, mut frame: Local<u32>) {
    *frame += 1;
    match *frame {
        1 => runs.0 += 1000,
        2 => runs.0 -= 999,
        3 => println!("run {}", runs.0),
        _ => {}
    }
}
