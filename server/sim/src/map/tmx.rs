//! Reads a TMX file's size, properties and objects. Tilesets, tile layers and images are skipped.

use std::collections::HashMap;
use std::io;
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::MapError;

/// Notes and decoration included. No mode takes more than about 1,400.
const MAX_OBJECTS: usize = 10_000;
const MAX_TEMPLATES: usize = 100;
/// Longer than any name or type that means something. Each object has a copy of its template's.
const MAX_NAME: usize = 64;

/// Gives a template file's bytes, from its path as the map has it.
pub type LoadTemplate<'a> = &'a dyn Fn(&str) -> io::Result<Vec<u8>>;

#[derive(Default)]
pub struct Document {
    /// In pixels.
    pub size: [f32; 2],
    pub properties: HashMap<String, String>,
    /// Those in layers that are shown, with the layers' offsets added.
    pub objects: Vec<Object>,
}

#[derive(Clone, Default)]
pub struct Object {
    pub id: u32,
    pub name: String,
    pub class: String,
    pub position: [f32; 2],
    pub size: [f32; 2],
    /// In degrees.
    pub rotation: f32,
    pub hidden: bool,
    pub shape: Shape,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Rectangle,
    Tile,
    Text,
    Other,
}

pub fn read(tmx: &[u8], load: LoadTemplate) -> Result<Document, MapError> {
    let (text, ..) = encoding_rs::UTF_8.decode(tmx);
    let mut parser = Parser::new(&text);
    let map = parser.root("map")?;
    let side = |tiles, tile| -> Result<f32, MapError> {
        let tiles: f32 = parser.attribute(&map, tiles)?.unwrap_or_default();
        Ok(tiles * parser.attribute::<f32>(&map, tile)?.unwrap_or_default())
    };
    let size = [side("width", "tilewidth")?, side("height", "tileheight")?];
    let mut document = Document { size, ..Document::default() };
    let mut templates = Templates { load, read: HashMap::new() };
    // The offset of the map, and of each layer or group that is open inside it.
    let mut offsets = vec![[0.0; 2]];
    while let Some(&[x, y]) = offsets.last() {
        let Some(element) = parser.next_child()? else {
            offsets.pop();
            continue;
        };
        match element.name().0 {
            "properties" if offsets.len() == 1 => document.properties = parser.properties()?,
            "group" | "objectgroup" if parser.attribute(&element, "visible")? != Some(0) => {
                let right: f32 = parser.attribute(&element, "offsetx")?.unwrap_or_default();
                let down: f32 = parser.attribute(&element, "offsety")?.unwrap_or_default();
                offsets.push([x + right, y + down]);
            }
            "object" if document.objects.len() == MAX_OBJECTS => {
                return Err(MapError::TooManyInAll(MAX_OBJECTS, "objects"));
            }
            "object" => {
                let template = parser.attribute(&element, "template")?;
                let defaults = template.map(|path| templates.get(path)).transpose()?;
                let mut object = parser.object(&element, defaults.unwrap_or_default())?;
                object.position = [object.position[0] + x, object.position[1] + y];
                document.objects.push(object);
            }
            _ => parser.skip(&element)?,
        }
    }
    Ok(document)
}

struct Templates<'a> {
    load: LoadTemplate<'a>,
    read: HashMap<String, Object>,
}

impl Templates<'_> {
    fn get(&mut self, path: String) -> Result<Object, MapError> {
        if let Some(object) = self.read.get(&path) {
            return Ok(object.clone());
        }
        if self.read.len() == MAX_TEMPLATES {
            return Err(MapError::TooManyInAll(MAX_TEMPLATES, "templates"));
        }
        let unusable = |cause: String| MapError::Template(path.clone(), cause);
        let bytes = (self.load)(&path).map_err(|error| unusable(error.to_string()))?;
        let object = read_template(&bytes).map_err(|error| match error {
            MapError::Unreadable(cause) => unusable(cause),
            other => other,
        })?;
        self.read.insert(path, object.clone());
        Ok(object)
    }
}

fn read_template(bytes: &[u8]) -> Result<Object, MapError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut parser = Parser::new(&text);
    parser.root("template")?;
    while let Some(element) = parser.next_child()? {
        if element.name().0 == "object" {
            return parser.object(&element, Object::default());
        }
        parser.skip(&element)?;
    }
    Err(parser.fault("it has no object"))
}

fn shortened(name: String) -> String {
    name.chars().take(MAX_NAME).collect()
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Parser<'a> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Parser { text, reader }
    }

    fn root(&mut self, name: &str) -> Result<BytesStart<'a>, MapError> {
        let root = self.next_child().ok().flatten().filter(|root| root.name().0 == name);
        root.ok_or_else(|| MapError::Unreadable(format!("it does not start with <{name}>")))
    }

    /// Opens the next element inside the one that is open. Gives nothing when that one ends.
    fn next_child(&mut self) -> Result<Option<BytesStart<'a>>, MapError> {
        loop {
            match self.reader.read_event().map_err(|error| self.fault(error))? {
                Event::Start(element) => return Ok(Some(element)),
                Event::End(_) => return Ok(None),
                Event::Eof => return Err(self.fault("the file is cut short")),
                _ => {}
            }
        }
    }

    fn skip(&mut self, element: &BytesStart) -> Result<(), MapError> {
        self.reader.read_to_end(element.name()).map(drop).map_err(|error| self.fault(error))
    }

    fn properties(&mut self) -> Result<HashMap<String, String>, MapError> {
        let mut properties = HashMap::new();
        while let Some(property) = self.next_child()? {
            let name = self.attribute(&property, "name")?.unwrap_or_default();
            properties.insert(name, self.attribute(&property, "value")?.unwrap_or_default());
            self.skip(&property)?;
        }
        Ok(properties)
    }

    /// What the element leaves out comes from `defaults`.
    fn object(&mut self, element: &BytesStart, defaults: Object) -> Result<Object, MapError> {
        let number = |name, default: f32| -> Result<f32, MapError> {
            Ok(self.attribute(element, name)?.unwrap_or(default))
        };
        // Tiled 1.9 calls it the class, and other versions the type.
        let class = self.attribute(element, "type")?.or(self.attribute(element, "class")?);
        let visible: Option<u8> = self.attribute(element, "visible")?;
        let tile: Option<u32> = self.attribute(element, "gid")?;
        let mut object = Object {
            id: self.attribute(element, "id")?.unwrap_or_default(),
            name: self.attribute(element, "name")?.map_or(defaults.name, shortened),
            class: class.map_or(defaults.class, shortened),
            position: [number("x", 0.0)?, number("y", 0.0)?],
            size: [number("width", defaults.size[0])?, number("height", defaults.size[1])?],
            rotation: number("rotation", defaults.rotation)?,
            hidden: visible.map_or(defaults.hidden, |visible| visible == 0),
            shape: if tile.is_some() { Shape::Tile } else { defaults.shape },
        };
        while let Some(child) = self.next_child()? {
            match child.name().0 {
                "text" => object.shape = Shape::Text,
                "point" | "ellipse" | "capsule" | "polygon" | "polyline" => {
                    object.shape = Shape::Other
                }
                _ => {}
            }
            self.skip(&child)?;
        }
        Ok(object)
    }

    fn attribute<T: FromStr>(
        &self,
        element: &BytesStart,
        name: &str,
    ) -> Result<Option<T>, MapError> {
        let attribute = element.try_get_attribute(name).map_err(|error| self.fault(error))?;
        let Some(attribute) = attribute else { return Ok(None) };
        let text = attribute.normalized_value(XmlVersion::default());
        let text = text.map_err(|error| self.fault(error))?;
        let value = text.trim().parse().map_err(|_| self.fault(format!("{name} is no number")))?;
        Ok(Some(value))
    }

    fn fault(&self, cause: impl ToString) -> MapError {
        let read = self.text.bytes().take(self.reader.buffer_position() as usize);
        let line = read.filter(|byte| *byte == b'\n').count() + 1;
        MapError::Unreadable(format!("line {line}: {}", cause.to_string().escape_debug()))
    }
}
