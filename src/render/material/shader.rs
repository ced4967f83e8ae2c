use std::{
    error::Error as _,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use wgpu::naga::{self, Module, Scalar, Span, TypeInner, VectorSize, valid};

use super::{Fields, limits};
use crate::{
    Error,
    render::source::{self, Features},
};

/// A WGSL function that colours the pixels of a [`Material`](super::Material). Load one from a `.wgsl` file.
///
/// ```wgsl
/// struct Params { amount: f32 }
///
/// fn fragment(pixel: Pixel, params: Params) -> vec4f {
///     return vec4f(mix(pixel.color.rgb, 1.0 - pixel.color.rgb, params.amount), pixel.color.a);
/// }
/// ```
///
/// A shader that exists has compiled, so replacing one never breaks a picture. A file that does not compile is logged
/// with its line, and its material draws a placeholder. The manual lists what a shader can read.
#[derive(Debug)]
pub struct Shader {
    /// No two shaders have the same.
    pub(in crate::render) id: u64,
    pub(in crate::render) name: String,
    text: String,
    glue: String,
    pub(in crate::render) fields: Arc<Fields>,
}

/// Where something is wrong, and what.
type Fault = (Vec<Span>, String);

const SIGNATURE: &str = "`fn fragment(pixel: Pixel) -> vec4f`, which may take a struct of parameters as well";

impl Shader {
    /// Compiles a shader. An error gives `name`, the line and the column.
    pub fn new(name: &str, text: &str) -> Result<Self, Error> {
        static COUNT: AtomicU64 = AtomicU64::new(1);
        let text = source::without_comments(text);
        if let Some((line, message)) = limits::passed(&text) {
            return Err(Error::Shader { file: name.into(), line, column: 1, message });
        }
        let id = COUNT.fetch_add(1, Ordering::Relaxed);
        let (name, text, glue) = (name.into(), source::spare_builtins(&text) + "\n", source::NO_GLUE.into());
        let mut shader = Self { id, name, text, glue, fields: Arc::default() };
        // The glue depends on the parameters, so the text is read once without it.
        let (glue, fields) = shader.inspect(reflect)?;
        (shader.glue, shader.fields) = (glue, Arc::new(Fields::new(&shader.name, fields)));
        shader.inspect(|_, _| Ok(()))?;
        Ok(shader)
    }

    pub(in crate::render) fn source(&self, features: Features, slots: usize) -> String {
        source::whole(features, slots, &self.glue, &self.text)
    }

    /// Whether it may turn the normal, and so cannot use the light map.
    pub(in crate::render) fn names_normal(&self) -> bool {
        source::tokens(&self.text).any(|token| token == "normal")
    }

    /// Checks the shader together with the engine's code, and passes it to `look` with where its own text begins.
    fn inspect<T>(&self, look: impl Fn(&Module, usize) -> Result<T, Fault>) -> Result<T, Error> {
        let whole = self.source(Features::all(), 1);
        let start = whole.len() - self.text.len();
        check(&whole).and_then(|module| look(&module, start)).map_err(|(spans, message)| {
            let own = spans.iter().find_map(|span| span.to_range()?.start.checked_sub(start));
            let before = self.text.get(..own.unwrap_or(0).min(self.text.trim_end().len())).unwrap_or_default();
            let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
            Error::Shader { file: self.name.clone(), line: before.matches('\n').count() + 1, column, message }
        })
    }
}

fn check(source: &str) -> Result<Module, Fault> {
    let module = naga::front::wgsl::parse_str(source).map_err(|error| {
        let labels = error.labels().map(|(_, label)| label).filter(|label| !error.message().contains(label));
        let parts: Vec<_> = [error.message()].into_iter().chain(labels).chain(error.notes()).collect();
        (error.labels().map(|(span, _)| span).collect(), parts.join("; "))
    })?;
    let mut validator = valid::Validator::new(valid::ValidationFlags::all(), valid::Capabilities::empty());
    validator.validate(&module).map_err(|error| {
        let causes = std::iter::successors(error.as_inner().source(), |&cause| cause.source());
        let message = causes.fold(error.as_inner().to_string(), |message, cause| format!("{message}: {cause}"));
        // The last is the narrowest.
        (error.spans().map(|(span, _)| *span).collect::<Vec<_>>().into_iter().rev().collect(), message)
    })?;
    Ok(module)
}

/// The code that calls the shader's function, and its parameters.
fn reflect(module: &Module, start: usize) -> Result<(String, Vec<(String, &'static str)>), Fault> {
    let bound = module.global_variables.iter().filter(|(_, global)| global.space != naga::AddressSpace::Private);
    let mut settings = (bound.map(|(handle, _)| module.global_variables.get_span(handle)))
        .chain(module.overrides.iter().map(|(handle, _)| module.overrides.get_span(handle)));
    if let Some(span) = settings.find(|span| span.to_range().is_some_and(|range| range.start >= start)) {
        return Err((vec![span], "a shader has no bindings or overrides: use parameters and layers".into()));
    }

    let found = module.functions.iter().find(|(_, function)| function.name.as_deref() == Some("fragment"));
    let (handle, function) = found.ok_or((Vec::new(), format!("a shader needs {SIGNATURE}, with no `@fragment`")))?;
    let wrong = || (vec![module.functions.get_span(handle)], format!("this must be {SIGNATURE}"));
    let types: Vec<_> = function.arguments.iter().map(|argument| &module.types[argument.ty]).collect();
    let result = function.result.as_ref().and_then(|result| kind_of(&module.types[result.ty].inner));
    if result != Some("vec4f") || types.first().is_none_or(|first| first.name.as_deref() != Some("Pixel")) {
        return Err(wrong());
    }

    let mut fields = Vec::new();
    let arguments = match types[1..] {
        [] => String::new(),
        [naga::Type { name: Some(name), inner: TypeInner::Struct { members, .. } }] => {
            let mut reads = Vec::new();
            for (index, member) in members.iter().enumerate() {
                let field = member.name.clone().unwrap_or_default();
                let kind = kind_of(&module.types[member.ty].inner).ok_or_else(|| {
                    let span = module.types.get_span(function.arguments[1].ty);
                    (vec![span], format!("`{field}` must be f32, i32, u32, vec2f, vec3f or vec4f"))
                })?;
                let lanes = kind.strip_prefix("vec").map_or(1, |rest| usize::from(rest.as_bytes()[0] - b'0'));
                reads.push(format!("bitcast<{kind}>(kineo_data(kineo_at + {index}u).{})", &"xyzw"[..lanes]));
                fields.push((field, kind));
            }
            format!(", {name}({})", reads.join(", "))
        }
        _ => return Err(wrong()),
    };
    let head = "fn kineo_custom(kineo_pixel: Pixel, kineo_at: u32) -> vec4f";
    Ok((format!("{head} {{ return fragment(kineo_pixel{arguments}); }}\n"), fields))
}

fn kind_of(inner: &TypeInner) -> Option<&'static str> {
    Some(match *inner {
        TypeInner::Scalar(Scalar::F32) => "f32",
        TypeInner::Scalar(Scalar::I32) => "i32",
        TypeInner::Scalar(Scalar::U32) => "u32",
        TypeInner::Vector { size: VectorSize::Bi, scalar: Scalar::F32 } => "vec2f",
        TypeInner::Vector { size: VectorSize::Tri, scalar: Scalar::F32 } => "vec3f",
        TypeInner::Vector { size: VectorSize::Quad, scalar: Scalar::F32 } => "vec4f",
        _ => return None,
    })
}
