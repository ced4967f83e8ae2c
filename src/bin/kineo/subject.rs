//! The file that is looked at.

use std::path::Path;

use kineo::{Cause, asset::Folders, prelude::*};

#[derive(Resource, Clone, Default)]
pub struct Subject {
    pub name: String,
    /// A shader is shown on a test card, and for a font, a sound or a skeleton this is made.
    pub image: Handle<Image>,
    pub shader: Handle<Shader>,
    pub font: Handle<Font>,
    pub sound: Handle<Sound>,
    pub map: Handle<MapFile>,
    pub rig: Handle<Rig>,
}

/// Its extension, or for JSON and XML what its content is most like.
fn kind(file: &Path) -> String {
    let text = || String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).replace('\0', "");
    let json = || serde_json::from_str::<serde_json::Value>(text().trim_start_matches(['\u{feff}', '\u{fffd}']));
    match &*file.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
        "json" => match json().unwrap_or_default() {
            document if document["orientation"].is_string() => "tmj",
            document if document["armature"].is_array() => "skeleton",
            _ => "json",
        },
        "xml" if text().contains("<map ") => "tmx",
        other => other,
    }
    .into()
}

impl Subject {
    /// Starts to load a file. Those that it names are found from its own folder.
    pub fn load(app: &mut App, file: &Path) -> Result<Self, Cause> {
        let (assets, file) = (app.world().resource::<Assets>(), std::path::absolute(file)?);
        let name = file
            .file_name()
            .and_then(|name| name.to_str())
            .ok_or_else(|| format!("{} is not a file", file.display()))?;
        assets.set_source(Folders(file.parent().into_iter().map(Into::into).collect()));
        let (mut subject, blank) =
            (Self { name: name.into(), ..Default::default() }, || assets.add(Image::filled(1, 1, Color::TRANSPARENT)));
        let card = |x, y| Color::hsv(x as f32 * 1.4, y as f32 / 255.0, 1.0 - ((x / 32 + y / 32) % 2) as f32 * 0.3);
        match &*kind(&file) {
            "wgsl" => (subject.image, subject.shader) = (assets.add(Image::from_fn(256, 256, card)), assets.load(name)),
            "ttf" | "otf" | "ttc" | "fnt" => (subject.image, subject.font) = (blank(), assets.load(name)),
            "wav" | "ogg" | "oga" | "mp3" | "flac" => (subject.image, subject.sound) = (blank(), assets.load(name)),
            "skeleton" => (subject.image, subject.rig) = (blank(), assets.load(name)),
            "tmx" | "tmj" | "ldtk" => (subject.image, subject.map) = (blank(), assets.load(name)),
            _ => subject.image = assets.load(name),
        }
        app.insert_resource(subject.clone())
            .add_systems(PreUpdate, crate::derived::update.after(kineo::asset::AssetSystems))
            .add_systems(Update, (crate::map::show, crate::skeleton::show));
        Ok(subject)
    }

    pub fn reload(&self, assets: &Assets) {
        assets.reload(&self.image);
        assets.reload(&self.shader);
        assets.reload(&self.font);
        assets.reload(&self.sound);
        assets.reload(&self.map);
        assets.reload(&self.rig);
    }

    pub fn bundle(&self, assets: &Assets) -> impl Bundle + use<> {
        let material = self.shader.path().map(|_| assets.add(Material::default().with_shader(self.shader.clone())));
        (Sprite::new(self.image.clone()), Surface(material.unwrap_or_default()))
    }

    /// The untrimmed size of a frame, or `None` while it loads.
    pub fn frame_size(&self, frame: u32) -> Result<Option<UVec2>, Cause> {
        for state in [
            self.image.state(),
            self.shader.state(),
            self.font.state(),
            self.sound.state(),
            self.map.state(),
            self.rig.state(),
        ] {
            match state {
                LoadState::Loading => return Ok(None),
                LoadState::Failed(error) => return Err(error.into()),
                LoadState::Ready => {}
            }
        }
        let is_made = self.font.version() + self.sound.version() + self.rig.version() == 0 || self.image.version() > 1;
        let Some(image) = self.image.get().filter(|_| is_made) else { return Ok(None) };
        let sizes: Vec<_> = match self.map.get() {
            Some(map) => map.levels.iter().map(|level| level.about.bounds.size().ceil().as_uvec2()).collect(),
            None => {
                image.sheet().map_or(vec![image.size()], |sheet| sheet.frames.iter().map(|frame| frame.size).collect())
            }
        };
        let missing = || {
            format!("{}: there is no frame {frame}; its frames count from 0 to {}", self.name, sizes.len() as isize - 1)
        };
        Ok(Some(sizes.get(frame as usize).ok_or_else(missing)?.max(UVec2::ONE)))
    }
}
