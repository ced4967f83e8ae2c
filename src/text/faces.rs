//! Tells cosmic-text of our fonts, each under a family name of its own.

use std::sync::Arc;

use bevy_platform::collections::HashMap;
use cosmic_text::{
    FontSystem,
    fontdb::{Database, FaceInfo, ID, Language, Source},
};

use super::{
    Font,
    component::ICON,
    sfnt::{self, Metrics},
};
use crate::asset::{AssetId, Handle, LoadState};

pub(super) struct Face {
    pub id: ID,
    pub family: String,
    pub font: Font,
}

pub(super) struct Faces {
    pub system: FontSystem,
    pub default: Arc<Face>,
    pub icons: Arc<Face>,
    loaded: HashMap<AssetId, Arc<Face>>,
    /// Whether to turn to the computer's own fonts the first time that a character is in none of the game's.
    pub may_use_system: bool,
}

impl Faces {
    pub fn new(may_use_system: bool) -> Self {
        let (mut database, font) = (Database::new(), |file| Font { file: Arc::new(file), bitmaps: None });
        let default = add(&mut database, "default".into(), font(epaint_default_fonts::UBUNTU_LIGHT.into()));
        let square = Metrics { em: 5, ascent: 4, descent: 1, glyphs: vec![(ICON, 5)], kerning: Vec::new() };
        let icons = add(&mut database, "icons".into(), font(sfnt::write(&square)));
        Self { system: system(database), default, icons, loaded: HashMap::new(), may_use_system }
    }

    /// The face of a font, unless it is still loading.
    pub fn get(&mut self, handle: &Handle<Font>) -> Option<Arc<Face>> {
        if let Some(face) = self.loaded.get(&handle.id()) {
            return Some(face.clone());
        }
        let Some(font) = handle.get() else {
            return (!matches!(handle.state(), LoadState::Loading)).then(|| self.default.clone());
        };
        let face = add(self.system.db_mut(), handle.id().index().to_string(), Font::clone(&font));
        self.loaded.insert(handle.id(), face.clone());
        Some(face)
    }

    pub fn font(&self, id: ID) -> Option<&Font> {
        self.loaded.values().find(|face| face.id == id).map(|face| &face.font)
    }

    /// Returns whether there was such a face.
    pub fn forget(&mut self, asset: AssetId) -> bool {
        let Some(face) = self.loaded.remove(&asset) else { return false };
        // Only a new system lets go of the old file.
        let mut database = std::mem::take(self.system.db_mut());
        database.remove_face(face.id);
        self.system = system(database);
        true
    }

    /// Returns whether there are more fonts now.
    pub fn turn_to_system(&mut self) -> bool {
        std::mem::take(&mut self.may_use_system).then(|| self.system.db_mut().load_system_fonts()).is_some()
    }
}

fn system(database: Database) -> FontSystem {
    FontSystem::new_with_locale_and_db("en-US".into(), database)
}

fn add(database: &mut Database, name: String, font: Font) -> Arc<Face> {
    let family = format!("kineo {name}");
    let id = database.push_face_info(FaceInfo {
        id: ID::dummy(),
        source: Source::Binary(font.file.clone()),
        index: 0,
        families: vec![(family.clone(), Language::English_UnitedStates)],
        post_script_name: family.clone(),
        style: Default::default(),
        weight: Default::default(),
        stretch: Default::default(),
        monospaced: false,
    });
    Arc::new(Face { id, family, font })
}
