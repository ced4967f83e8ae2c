use bevy_ecs::prelude::*;
use bevy_time::Time;

use super::{Flipbook, FlipbookEvent};
use crate::{
    parallel::{self, JOB_SIZE},
    sprite::Sprite,
    table::{Column, ColumnPart, DENSE},
};

pub(super) fn animate(
    mut books: Query<(Entity, &mut Flipbook, Option<&mut Sprite>)>,
    time: Res<Time>,
    mut writer: MessageWriter<FlipbookEvent>,
    mut events: Local<Vec<Vec<FlipbookEvent>>>,
) {
    let nanos = time.delta().as_nanos() as f64;
    let tables = books.contiguous_iter_mut().expect(DENSE);
    let mut tables: Vec<_> =
        tables.map(|(entities, books, sprites)| (entities, books, sprites.map(Column::new))).collect();
    let count = tables.iter().map(|(entities, ..)| entities.len()).sum();
    events.resize_with(tables.iter().map(|(entities, ..)| entities.len().div_ceil(JOB_SIZE)).sum(), Vec::new);

    let jobs = tables.iter_mut().flat_map(|(entities, books, sprites)| {
        let sprites = sprites.iter_mut().flat_map(Column::parts).map(Some).chain(std::iter::repeat_with(|| None));
        entities.chunks(JOB_SIZE).zip(books.bypass_change_detection().chunks_mut(JOB_SIZE)).zip(sprites)
    });
    parallel::for_each(count, jobs.zip(events.iter_mut()), |(((entities, books), sprites), events)| {
        // Neighbouring lists share cache lines, so each job works on its own copy.
        let mut own = std::mem::take(events);
        advance(entities, books, sprites, nanos, &mut own);
        *events = own;
    });
    for events in events.iter_mut().filter(|events| !events.is_empty()) {
        writer.write_batch(events.drain(..));
    }
}

fn advance(
    entities: &[Entity],
    books: &mut [Flipbook],
    mut sprites: Option<ColumnPart<Sprite>>,
    nanos: f64,
    events: &mut Vec<FlipbookEvent>,
) {
    let first = sprites.as_ref().map_or(0, |sprites| sprites.rows().start);
    for ((&entity, book), row) in entities.iter().zip(books).zip(first..) {
        let report =
            |clip: &super::Clip, moment| events.push(FlipbookEvent { entity, clip: clip.name().cloned(), moment });
        if let (Some(frame), Some(sprites)) = (book.advance(nanos, report), &mut sprites)
            && sprites.get(row).frame != frame
        {
            sprites.change(row).frame = frame;
        }
    }
}
