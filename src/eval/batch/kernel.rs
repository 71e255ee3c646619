//! Chooses the instruction set, once a batch.

use super::vector::Simd;
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};
use core::fmt;
use core::num::NonZeroUsize;
use core::str::FromStr;
use once_cell::race::OnceNonZeroUsize;

/// An instruction set for batches: `scalar`, `avx2` or `avx512`. A value exists only where it can
/// run.
///
/// ```
/// use primehand::batch::Kernel;
///
/// println!("batches run on {}", Kernel::best());
/// assert_eq!("scalar".parse(), Ok(Kernel::SCALAR));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Backend);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backend {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

/// Work that is written twice: plainly, and once for every vector back end.
pub(crate) trait Job {
    type Output;

    fn scalar(self) -> Self::Output;

    /// Must be `#[inline(always)]`, with all that it calls, to be compiled for the back end's CPU.
    fn vector<S: Simd>(self, simd: S) -> Self::Output;
}

impl Kernel {
    /// Plain code, which runs anywhere.
    ///
    /// ```
    /// assert_eq!(primehand::batch::Kernel::SCALAR.name(), "scalar");
    /// ```
    pub const SCALAR: Self = Self(Backend::Scalar);

    /// The names of this release's kernels, from the slowest, whether or not they run here.
    ///
    /// ```
    /// assert!(primehand::batch::Kernel::NAMES.contains(&"avx2"));
    /// ```
    pub const NAMES: &[&str] = &["scalar", "avx2", "avx512"];

    /// The kernel at this place in [`NAMES`](Self::NAMES), if it runs here.
    #[inline]
    fn at(place: usize) -> Option<Self> {
        match place {
            0 => Some(Self::SCALAR),
            #[cfg(target_arch = "x86_64")]
            1 => Avx2::detect().map(|avx2| Self(Backend::Avx2(avx2))),
            #[cfg(target_arch = "x86_64")]
            2 => Avx512::detect().map(|avx512| Self(Backend::Avx512(avx512))),
            _ => None,
        }
    }

    fn place(self) -> usize {
        match self.0 {
            Backend::Scalar => 0,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => 1,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(_) => 2,
        }
    }

    /// The kernels that this CPU runs, from the slowest.
    ///
    /// ```
    /// # use primehand::batch::Kernel;
    /// assert_eq!(Kernel::available().last(), Some(Kernel::best()));
    /// ```
    pub fn available() -> impl Iterator<Item = Self> {
        (0..Self::NAMES.len()).filter_map(Self::at)
    }

    /// The fastest kernel that this CPU runs. It is chosen on the first call.
    ///
    /// ```
    /// # use primehand::batch::Kernel;
    /// assert!(Kernel::NAMES.contains(&Kernel::best().name()));
    /// ```
    #[inline]
    pub fn best() -> Self {
        static BEST: OnceNonZeroUsize = OnceNonZeroUsize::new();
        let choose =
            || NonZeroUsize::MIN.saturating_add(Self::available().last().map_or(0, Self::place));
        Self::at(BEST.get_or_init(choose).get() - 1).unwrap_or(Self::SCALAR)
    }

    /// The name, which `parse` reads back.
    ///
    /// ```
    /// # use primehand::batch::Kernel;
    /// assert_eq!(Kernel::best().name().parse(), Ok(Kernel::best()));
    /// ```
    pub fn name(self) -> &'static str {
        Self::NAMES[self.place()]
    }

    #[inline]
    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        match self.0 {
            Backend::Scalar => job.scalar(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.run(job),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(avx512) => avx512.run(job),
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kernel {
    type Err = KernelError;

    fn from_str(name: &str) -> Result<Self, KernelError> {
        let place = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
        place.and_then(Self::at).ok_or(KernelError { known: place.is_some() })
    }
}

/// A name that is no kernel's, or a kernel that this CPU cannot run.
///
/// ```
/// let error = "abacus".parse::<primehand::batch::Kernel>().unwrap_err();
/// assert!(error.to_string().starts_with("there is no such kernel; this CPU runs scalar"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KernelError {
    known: bool,
}

impl fmt::Display for KernelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause =
            if self.known { "that kernel cannot run here" } else { "there is no such kernel" };
        write!(f, "{cause}; this CPU runs scalar")?;
        Kernel::available().skip(1).try_for_each(|kernel| write!(f, ", {kernel}"))
    }
}

impl core::error::Error for KernelError {}
