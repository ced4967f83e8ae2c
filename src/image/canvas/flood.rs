use super::{Brush, Ink};
use crate::{
    image::{Area, Image},
    math::IVec2,
};

impl Image {
    /// Fills the pixel at `from`, and all of the same colour that are joined to it side by side. All fully transparent
    /// pixels count as one colour.
    pub fn flood_fill(&mut self, from: IVec2, ink: impl Into<Ink>) -> &mut Self {
        let Some(old) = self.get(from).map(|color| color.to_bytes()) else { return self };
        let (mut new, bits) = (old, u32::from_le_bytes(if old[3] == 0 { [0, 0, 0, 255] } else { [255; 4] }));
        let is_old = |pixel: &[u8; 4]| (u32::from_le_bytes(*pixel) ^ u32::from_le_bytes(old)) & bits == 0;
        Brush::new(ink).dot(&mut new);
        if is_old(&new) {
            return self;
        }

        let ([width, height], pixels) = (self.size().to_array(), self.change(Area::default()));
        let mut changed = Area::new(from.x as u32, from.y as u32, 1, 1);
        // Stretches of rows that lie beside filled pixels, each with the way that leads further from those.
        let (x, y) = (from.x as usize, from.y as u32);
        let mut todo = vec![(x..x + 1, y, 1), (x..x + 1, y.wrapping_sub(1), -1)];
        while let Some((mut stretch, y, way)) = todo.pop() {
            let Some(row) = (y < height).then(|| &mut pixels[(y * width) as usize..][..width as usize]) else {
                continue;
            };
            let seen = stretch.clone();
            while let Some(x) = stretch.find(|&x| is_old(&row[x])) {
                let start = row[..x].iter().rposition(|pixel| !is_old(pixel)).map_or(0, |wall| wall + 1);
                let end = row[x..].iter().position(|pixel| !is_old(pixel)).map_or(row.len(), |wall| x + wall);
                row[start..end].fill(new);
                changed = changed.union(Area::new(start as u32, y, (end - start) as u32, 1));
                let back = [start..seen.start, seen.end..end].into_iter().filter(|overhang| !overhang.is_empty());
                todo.extend(back.map(|overhang| (overhang, y.wrapping_add_signed(-way), -way)));
                todo.push((start..end, y.wrapping_add_signed(way), way));
                stretch.start = end;
            }
        }
        self.change(changed);
        self
    }
}
