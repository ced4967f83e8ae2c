//! Horde's pictures and sounds.

mod creatures;
mod magic;
mod moor;
mod music;

use kineo::Cause;

use crate::{folder::Folder, lettering, paint::FIRE};

pub fn fill(folder: &Folder) -> Result<(), Cause> {
    for (name, [picture, glow]) in [("creatures", creatures::all()), ("scenery", moor::scenery())] {
        folder.pictures([(name, picture), (&format!("{name}_glow"), glow)])?;
    }
    folder.reliefs([("ground", moor::ground())])?;
    folder.pictures(magic::all())?;
    folder.pictures([("logo", lettering::title("HORDE", FIRE, 0.0))])?;
    folder.sounds(music::all())?;
    lettering::font(folder)
}
