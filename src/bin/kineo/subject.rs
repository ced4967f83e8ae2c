//! The file that is looked at.

use std::path::Path;

use kineo::{Cause, asset::Folders, prelude::*};

#[derive(Resource, Clone)]
pub struct Subject {
    pub name: String,
    /// A shader is shown on a test card.
    pub image: Handle<Image>,
    pub shader: Handle<Shader>,
}

impl Subject {
    /// Starts to load a file. Those that it names are found from its own folder.
    pub fn load(app: &App, file: &Path) -> Result<Self, Cause> {
        let (assets, file) = (app.world().resource::<Assets>(), std::path::absolute(file)?);
        let name = file
            .file_name()
            .and_then(|name| name.to_str())
            .ok_or_else(|| format!("{} is not a file", file.display()))?;
        assets.set_source(Folders(file.parent().into_iter().map(Into::into).collect()));
        if !name.to_lowercase().ends_with(".wgsl") {
            return Ok(Self { name: name.into(), image: assets.load(name), shader: Handle::default() });
        }
        let card = Image::from_fn(256, 256, |x, y| {
            Color::hsv(x as f32 * 1.4, y as f32 / 255.0, 1.0 - ((x / 32 + y / 32) % 2) as f32 * 0.3)
        });
        Ok(Self { name: name.into(), image: assets.add(card), shader: assets.load(name) })
    }

    pub fn bundle(&self, assets: &Assets) -> impl Bundle + use<> {
        let material = self.shader.path().map(|_| assets.add(Material::default().with_shader(self.shader.clone())));
        (Sprite::new(self.image.clone()), Surface(material.unwrap_or_default()))
    }

    /// The untrimmed size of a frame, or `None` while it loads.
    pub fn frame_size(&self, frame: u32) -> Result<Option<UVec2>, Cause> {
        for state in [self.image.state(), self.shader.state()] {
            match state {
                LoadState::Loading => return Ok(None),
                LoadState::Failed(error) => return Err(error.into()),
                LoadState::Ready => {}
            }
        }
        let Some(image) = self.image.get() else { return Ok(None) };
        let sizes =
            image.sheet().map_or(vec![image.size()], |sheet| sheet.frames.iter().map(|frame| frame.size).collect());
        let missing =
            || format!("{}: there is no frame {frame}; its frames count from 0 to {}", self.name, sizes.len() - 1);
        Ok(Some(sizes.get(frame as usize).ok_or_else(missing)?.max(UVec2::ONE)))
    }
}
