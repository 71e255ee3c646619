//! Many tables at once.
