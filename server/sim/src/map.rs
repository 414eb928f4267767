//! The objects and properties of a Tiled map, in any mode. `docs/maps.md` describes them.

use std::io::{self, Cursor};
use std::path::Path;

use gobsmack_assets::RIGS;
use gobsmack_motion::battle::Prop;
use gobsmack_motion::{Rect, Vector, px};
use tiled::{Layer, LayerType, Loader, ObjectData, ObjectShape, PropertyValue};

const MAP: &str = "map.tmx";
pub const MOST_PROPS: usize = 256;

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error(
        "it is not a map that Tiled saved as TMX, with its tilesets embedded and its templates detached: {0}"
    )]
    Unreadable(#[from] tiled::Error),
    #[error("it has no object of the type `{0}`")]
    Missing(&'static str),
    #[error("its property `{0}` should be one of: {1}")]
    Property(&'static str, &'static str),
    #[error("it has too many objects of the type `{1}`: the most is {0}")]
    TooMany(usize, &'static str),
    #[error("object {0}: {1}")]
    Object(u32, String),
    #[error("it needs a string property: `scenery` for Siege, or `tileset` for Warren")]
    NoMode,
    #[error("its size in pixels should be from {0} by {1} to {2} by {2}")]
    Size(i32, i32, i32),
}

pub struct Map {
    tiled: tiled::Map,
    objects: Vec<Placed>,
}

/// An object, and where it is once its layers' offsets are counted.
pub struct Placed {
    data: ObjectData,
    kind: String,
    pub at: Vector,
}

impl Map {
    pub fn read(tmx: &[u8]) -> Result<Map, MapError> {
        let reader = |path: &Path| {
            (path == MAP)
                .then_some(Cursor::new(tmx))
                .ok_or(io::Error::from(io::ErrorKind::NotFound))
        };
        let tiled = Loader::with_reader(reader).load_tmx_map(MAP)?;
        Ok(Map {
            objects: tiled.layers().flat_map(|layer| gather(layer, [0.0; 2])).collect(),
            tiled,
        })
    }

    pub fn size(&self) -> Vector {
        let tiled::Map { width, height, tile_width, tile_height, .. } = self.tiled;
        Vector::new(
            length(width as f32 * tile_width as f32),
            length(height as f32 * tile_height as f32),
        )
    }

    pub fn has(&self, property: &str) -> bool {
        self.tiled.properties.contains_key(property)
    }

    /// The value of a property, which is one of `choices`. They have a comma and a space between them.
    pub fn choice(
        &self,
        property: &'static str,
        choices: &'static str,
    ) -> Result<String, MapError> {
        match self.tiled.properties.get(property) {
            Some(PropertyValue::StringValue(name)) if is_among(&plain(name), choices) => {
                Ok(plain(name))
            }
            _ => Err(MapError::Property(property, choices)),
        }
    }

    /// Checks that every object is of one of these types, and that there are not too many of each.
    pub fn check_types(&self, most: &[(&'static str, usize)]) -> Result<(), MapError> {
        if let Some(&(name, most)) = most.iter().find(|(name, most)| self.all(name).count() > *most)
        {
            return Err(MapError::TooMany(most, name));
        }
        let types = most.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        self.objects.iter().try_for_each(|object| {
            let kind = &object.kind;
            object.ensure(
                is_among(kind, &types),
                format!("its type is {kind:?}, and should be one of: {types}"),
            )
        })
    }

    pub fn first(&self, kind: &'static str) -> Result<&Placed, MapError> {
        self.all(kind).next().ok_or(MapError::Missing(kind))
    }

    /// Reads every object of one type.
    pub fn each<T>(
        &self,
        kind: &str,
        read: impl Fn(&Placed) -> Result<T, MapError>,
    ) -> Result<Vec<T>, MapError> {
        self.all(kind).map(read).collect()
    }

    fn all(&self, kind: &str) -> impl Iterator<Item = &Placed> {
        self.objects.iter().filter(move |object| object.kind == kind)
    }
}

impl Placed {
    pub fn ensure(&self, sound: bool, rule: impl ToString) -> Result<(), MapError> {
        sound.then_some(()).ok_or_else(|| MapError::Object(self.data.id(), rule.to_string()))
    }

    pub fn rect(&self) -> Result<Rect, MapError> {
        let size = match self.data.shape {
            ObjectShape::Rect { width, height } => Vector::new(length(width), length(height)),
            _ => Vector::ZERO,
        };
        self.ensure(
            size.x > 0 && self.data.rotation == 0.0,
            "it should be a rectangle that is not rotated",
        )?;
        // Tiled places a tile by its bottom edge.
        self.ensure(self.data.tile_data().is_none(), "it should be a rectangle, not a tile")?;
        Ok(Rect { min: self.at, max: self.at + size })
    }

    pub fn prop(&self, bounds: Rect) -> Result<Prop, MapError> {
        let rig = plain(&self.data.name);
        self.ensure(is_among(&rig, RIGS), format!("a prop's name is one of: {RIGS}"))?;
        self.ensure(self.at.clamp(bounds.min, bounds.max) == self.at, "it is outside the arena")?;
        Ok(Prop { rig, feet: self.at })
    }
}

fn is_among(name: &str, list: &str) -> bool {
    list.split(", ").any(|known| known == name)
}

fn gather(layer: Layer, [x, y]: [f32; 2]) -> Vec<Placed> {
    let offset @ [x, y] = [x + layer.offset_x, y + layer.offset_y];
    let place = |data: &ObjectData| Placed {
        at: Vector::new(length(data.x + x), length(data.y + y)),
        kind: plain(&data.user_type),
        data: data.clone(),
    };
    let is_part =
        |data: &&ObjectData| data.visible && !matches!(data.shape, ObjectShape::Text { .. });
    match layer.layer_type() {
        _ if !layer.visible => Vec::new(),
        LayerType::Objects(objects) => {
            objects.object_data().iter().filter(is_part).map(place).collect()
        }
        LayerType::Group(group) => group.layers().flat_map(|layer| gather(layer, offset)).collect(),
        LayerType::Tiles(_) | LayerType::Image(_) => Vec::new(),
    }
}

/// A name, however it was capitalised or padded.
fn plain(name: &str) -> String {
    name.trim().to_lowercase()
}

fn length(pixels: f32) -> i32 {
    px(pixels.round().clamp(-1e6, 1e6) as i32)
}
