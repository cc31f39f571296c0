//! Confinement on Linux. Landlock guards files, signals and local sockets, as far as the kernel's
//! version of it goes, and a filter refuses the system calls that lead round it.

mod calls;

use std::{io, panic, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets};
use seccompiler::BpfProgram;

use super::Confinement;

/// The newest version of Landlock whose rights are known here.
const NEWEST: ABI = ABI::V9;

/// A confinement that is ready for a new process to enter.
pub(crate) struct Restrictions {
    rules: Option<RulesetCreated>,
    filter: Option<BpfProgram>,
}

impl Restrictions {
    pub(crate) fn prepare(confinement: &Confinement, sets_file_modes: bool) -> io::Result<Self> {
        let rules = || -> Result<_, RulesetError> {
            Ruleset::default()
                .handle_access(AccessFs::from_all(NEWEST))?
                .scope(Scope::Signal)?
                .create()?
                .add_rules(path_beneath_rules(&confinement.readable, AccessFs::from_read(NEWEST)))?
                .add_rules(path_beneath_rules(&confinement.writable, AccessFs::from_all(NEWEST)))
        };
        let needs = calls::Needs {
            local_sockets: confinement.has_local_sockets,
            file_modes: sets_file_modes,
            signals: has_scopes(),
        };
        Ok(Self { rules: Some(rules().map_err(io::Error::other)?), filter: calls::filter(needs) })
    }

    /// Makes only system calls, so it is safe between fork and exec.
    pub(crate) fn enter(&mut self) -> io::Result<()> {
        // Even the superuser's program can then not shut the machine down.
        let none = CapabilitySet::empty();
        let sets = CapabilitySets { effective: none, permitted: none, inheritable: none };
        rustix::thread::set_capabilities(None, sets)?;
        rustix::thread::set_no_new_privs(true)?;
        let refused = || io::Error::from(io::ErrorKind::PermissionDenied);
        self.rules.take().map(RulesetCreated::restrict_self).transpose().map_err(|_| refused())?;
        self.filter.as_deref().map_or(Ok(()), seccompiler::apply_filter).map_err(|_| refused())
    }
}

/// Whether this kernel keeps a confined program from any file at all.
pub fn guards_files() -> bool {
    strict().handle_access(AccessFs::ReadFile).is_ok()
}

/// What this kernel cannot keep a program from, as a sentence, if there is anything.
pub fn lack(has_display: bool) -> Option<&'static str> {
    let guards = |access| strict().handle_access(access).is_ok();
    if !guards_files() {
        Some("This kernel has no Landlock, so a submission can read and change your files.")
    } else if !calls::can_filter() {
        Some("This kernel cannot filter system calls, so a submission can use the network.")
    } else if !has_scopes() || has_display && !guards(AccessFs::ResolveUnix) {
        Some(
            "This kernel keeps a submission from your files and the network, but is too old to \
             keep it wholly from your other programs.",
        )
    } else {
        None
    }
}

/// Does some work on a thread whose programs can reach only the abstract sockets that the thread
/// and they have made. So a program sees its own display, and neither yours nor another's.
pub fn with_private_sockets<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let scoped = || {
        let rules = Ruleset::default().scope(Scope::AbstractUnixSocket).and_then(Ruleset::create);
        // A kernel that cannot do this has been told of by `lack`.
        let _ = rules.and_then(RulesetCreated::restrict_self);
        work()
    };
    thread::scope(|scope| scope.spawn(scoped).join())
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn has_scopes() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}
