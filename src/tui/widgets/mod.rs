//! What the screens are drawn with. A widget that takes clicks is a `StatefulWidget` on the
//! [`Map`], so that one pass serves the eye and the mouse.

mod field;

pub use field::{Field, Unfit};
