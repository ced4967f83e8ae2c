//! Draws one frame of a file through the renderer, with no window.

use std::path::Path;

use kineo::{Cause, app::RunOptions, gpu::Gpu, platform, prelude::*, render::capture_target};

use crate::subject::Subject;

pub fn write(file: &Path, frame: u32, out: &Path) -> Result<(), Cause> {
    // Errors are returned, and so need not be logged as well.
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("error,kineo=warn,kineo::asset=off"))
        .init();
    let mut app = App::new();
    app.insert_resource(RunOptions::HEADLESS).add_plugins(DefaultPlugins).insert_resource(Window::new("kineo", 1, 1));
    let subject = Subject::load(&mut app, file)?;
    platform::start(&mut app, None)?;
    app.update();
    if subject.rig.get().is_some() {
        app.update();
    }

    let size = subject.frame_size(frame)?.ok_or("the file did not load")?;
    let (assets, most) =
        (app.world().resource::<Assets>(), app.world().resource::<Gpu>().limits.max_texture_dimension_2d);
    let needed = subject.image.get().map_or(size, |image| image.size().max(size));
    if needed.max_element() > most.min(Image::MAX_SIDE) {
        return Err(format!(
            "{}: it is {}×{}, but this GPU takes at most {most}×{most}",
            subject.name, needed.x, needed.y
        )
        .into());
    }
    let (target, bundle) = (assets.add(Image::target(size.x, size.y)), subject.bundle(assets));
    let world = app.world_mut();
    world.spawn(Camera::default().with_target(target.clone()).with_filter(Filter::Nearest));
    world.spawn(bundle).get_mut::<Sprite>().into_iter().for_each(|mut sprite| sprite.frame = frame);
    if subject.map.get().is_some() {
        // A map asks for its images as it is spawned, and its tiles stay at their first frames.
        world.resource_mut::<Time<Virtual>>().pause();
        app.update();
    }
    app.update();
    Ok(capture_target(app.world_mut(), &target)?.save(out)?)
}
