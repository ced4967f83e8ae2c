//! Salvo's pictures and sounds.

mod army;
mod land;
mod music;

use kineo::Cause;

use crate::{folder::Folder, lettering, paint::AQUA};

pub fn fill(folder: &Folder) -> Result<(), Cause> {
    folder.pictures(army::all())?;
    folder.pictures(land::all())?;
    folder.pictures([("logo", lettering::title("SALVO", AQUA, 0.2))])?;
    folder.sounds(music::all())?;
    lettering::font(folder)
}
