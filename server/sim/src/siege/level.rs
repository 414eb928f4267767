//! Arenas, read from Tiled maps.

use std::convert::Infallible;
use std::io::Cursor;
use std::path::Path;

use gobsmack_motion::siege::{Arena, Ledge, Prop};
use gobsmack_motion::{Vector, px};
use tiled::{Loader, ObjectData, ObjectShape, PropertyValue};

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error(transparent)]
    Unreadable(#[from] tiled::Error),
    #[error("it has no {0}")]
    Missing(&'static str),
    #[error("object {0} should be a rectangle")]
    NotRectangle(u32),
}

/// An arena, and the places in it that only the rules need.
pub struct Level {
    pub arena: Arena,
    pub start: Vector,
    pub box_spots: Vec<Vector>,
}

impl Level {
    pub fn built_in() -> Level {
        let file = gobsmack_assets::LEVELS.get_file("ramparts.tmx").expect("the map is embedded");
        Level::read(file.contents()).expect("the embedded map is sound")
    }

    fn read(tmx: &[u8]) -> Result<Level, MapError> {
        let reader = |_: &Path| Ok::<_, Infallible>(Cursor::new(tmx));
        let map = Loader::with_reader(reader).load_tmx_map("map.tmx")?;
        let layers: Vec<_> = map.layers().filter_map(|layer| layer.as_object_layer()).collect();
        let of_type = |name: &'static str| {
            let objects = layers.iter().flat_map(|layer| layer.object_data());
            objects.filter(move |object| object.user_type == name)
        };
        let first = |name| of_type(name).next().ok_or(MapError::Missing(name));
        let Some(PropertyValue::StringValue(scenery)) = map.properties.get("scenery") else {
            return Err(MapError::Missing("scenery"));
        };
        let props = of_type("prop").map(|prop| Prop { rig: prop.name.clone(), feet: point(prop) });
        first("box")?;
        Ok(Level {
            arena: Arena {
                floor: ledge(first("floor")?)?,
                ledges: of_type("ledge").map(ledge).collect::<Result<_, _>>()?,
                scenery: scenery.clone(),
                props: props.collect(),
            },
            start: point(first("start")?),
            box_spots: of_type("box").map(point).collect(),
        })
    }
}

fn point(object: &ObjectData) -> Vector {
    Vector::new(length(object.x), length(object.y))
}

fn ledge(object: &ObjectData) -> Result<Ledge, MapError> {
    let ObjectShape::Rect { width, .. } = object.shape else {
        return Err(MapError::NotRectangle(object.id()));
    };
    Ok(Ledge { left: length(object.x), right: length(object.x + width), top: length(object.y) })
}

fn length(pixels: f32) -> i32 {
    px(pixels.round() as i32)
}
