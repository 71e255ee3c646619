//! Takes `evaluate`'s calls straight from CPython. PyO3's wrapper, which sorts the keywords and
//! guards against panics, costs more than ranking a hand does; so a call with no keywords tries the
//! usual path first, and all others are handed to the wrapper as they came.

#![expect(unsafe_code)]

use super::usual;
use pyo3::exceptions::PyImportError;
use pyo3::ffi::{self, Py_ssize_t, PyCFunctionFastWithKeywords, PyObject};
use pyo3::prelude::*;
use pyo3::types::PyCFunction;
use std::ffi::{CStr, c_int};
use std::sync::OnceLock;
use std::{mem, ptr};

const DOC: &CStr = cr#"evaluate(cards, board=None, *, game='holdem', rules='standard', wild=None)
--

Ranks a hand: `evaluate("As Ks Qs Js Ts")`, or `evaluate("As Ks", "Qs Js Ts")` with a board.

Cards are text, or an iterable of names or indices. Raises `ValueError` unless they make a
complete hand of the game. `wild` lists wild cards, such as "2", "Jh,Js", "joker" or "bug"."#;

const CONVENTION: c_int = ffi::METH_FASTCALL | ffi::METH_KEYWORDS;

/// The C function in PyO3's wrapper. Like [`enter`], it takes the module as its first argument.
static GENERAL: OnceLock<PyCFunctionFastWithKeywords> = OnceLock::new();

/// Makes a function that does what `general` does, which must belong to `module`.
pub fn in_front_of<'py>(
    general: Bound<'py, PyCFunction>,
    module: &Bound<'py, PyModule>,
) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: `general` is a live built-in function, and the thread is attached.
    let (flags, function) = unsafe {
        (
            ffi::PyCFunction_GetFlags(general.as_ptr()),
            ffi::PyCFunction_GetFunction(general.as_ptr()),
        )
    };
    let function = function
        .filter(|_| flags & !ffi::METH_STATIC == CONVENTION)
        .ok_or_else(|| PyImportError::new_err("PyO3 has changed its calling convention"))?;
    // SAFETY: the flags say that this is the function's true type.
    GENERAL.get_or_init(|| unsafe {
        mem::transmute::<ffi::PyCFunction, PyCFunctionFastWithKeywords>(function)
    });

    let definition = Box::leak(Box::new(ffi::PyMethodDef {
        ml_name: c"evaluate".as_ptr(),
        ml_meth: ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: enter },
        ml_flags: CONVENTION,
        ml_doc: DOC.as_ptr(),
    }));
    let package = "primehand".into_pyobject(module.py())?;
    // SAFETY: the definition lives for ever, and its flags match its function. The call takes its
    // own references to the two objects, and returns a new one, or null with an exception set.
    unsafe {
        let function = ffi::PyCFunction_NewEx(definition, module.as_ptr(), package.as_ptr());
        Bound::from_owned_ptr_or_err(module.py(), function)
    }
}

/// # Safety
///
/// Only CPython may call this, by [`CONVENTION`].
unsafe extern "C" fn enter(
    module: *mut PyObject,
    arguments: *const *mut PyObject,
    count: Py_ssize_t,
    keywords: *mut PyObject,
) -> *mut PyObject {
    if keywords.is_null() && matches!(count, 1 | 2) {
        // SAFETY: CPython calls on an attached thread, with `count` objects that outlive the call.
        let (cards, board) = unsafe {
            let argument = |at| Borrowed::from_ptr(Python::assume_attached(), *arguments.add(at));
            (argument(0), (count == 2).then(|| argument(1)))
        };
        if let Some(rank) = usual::rank(&cards, board.as_deref()) {
            return rank.into_ptr();
        }
    }
    // SAFETY: it has the same convention and the same module, and gets the same arguments.
    GENERAL
        .get()
        .map_or(ptr::null_mut(), |general| unsafe { general(module, arguments, count, keywords) })
}
