//! A catalogued crawler's requests, packed into bytes. A batch can be tallied at once, or wait on disk until the
//! lists and DNS answers for it have come.

use std::net::{IpAddr, Ipv6Addr};

use super::read::Time;
use crate::identify::Caller;

/// A longer path is cut here, which bounds the tables of paths.
pub const MAX_TARGET_BYTES: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Visit<'a> {
    /// Its position in the catalogue.
    pub crawler: usize,
    pub address: Option<IpAddr>,
    pub time: Option<Time>,
    pub status: u16,
    pub bytes: Option<u64>,
    pub is_page: bool,
    /// Whether its user agent is that of a program on its user's own machine.
    pub is_from_anyone: bool,
    pub caller: Caller,
    /// The line of robots.txt that closes the path to this crawler.
    pub closed_by: Option<u32>,
    /// The path, with its query only if that is what closes it.
    pub target: &'a [u8],
}

impl<'a> Visit<'a> {
    pub fn pack(&self, batch: &mut Vec<u8>) {
        let address = self.address.map_or(Ipv6Addr::UNSPECIFIED, |address| match address {
            IpAddr::V4(address) => address.to_ipv6_mapped(),
            IpAddr::V6(address) => address,
        });
        let target = &self.target[..self.target.len().min(MAX_TARGET_BYTES)];
        let site = if let Caller::Site(host) = &self.caller { host.as_bytes() } else { b"" };
        batch.extend(self.crawler.to_ne_bytes());
        batch.extend(address.octets());
        batch.extend(self.time.map_or(0, |time| time.0).to_ne_bytes());
        batch.extend(self.status.to_ne_bytes());
        batch.extend(self.bytes.unwrap_or_default().to_ne_bytes());
        batch.extend(self.closed_by.unwrap_or_default().to_ne_bytes());
        batch.extend([
            self.bytes.is_some().into(),
            self.is_page.into(),
            self.is_from_anyone.into(),
            (self.caller == Caller::OwnSite).into(),
            site.len() as u8,
            target.len() as u8,
        ]);
        batch.extend_from_slice(site);
        batch.extend_from_slice(target);
    }

    fn unpack(batch: &mut &'a [u8]) -> Option<Self> {
        let crawler = usize::from_ne_bytes(take(batch)?);
        let address = Ipv6Addr::from(take::<16>(batch)?);
        let time = u32::from_ne_bytes(take(batch)?);
        let status = u16::from_ne_bytes(take(batch)?);
        let bytes = u64::from_ne_bytes(take(batch)?);
        let line = u32::from_ne_bytes(take(batch)?);
        let [has_bytes, is_page, is_from_anyone, is_own, site_length, length] = take(batch)?;
        let caller = match batch.split_off(..usize::from(site_length))? {
            [] if is_own > 0 => Caller::OwnSite,
            [] => Caller::Outsider,
            host => Caller::Site(str::from_utf8(host).ok()?.to_owned()),
        };
        Some(Self {
            crawler,
            address: (!address.is_unspecified()).then(|| address.to_canonical()),
            time: (time > 0).then_some(Time(time)),
            status,
            bytes: (has_bytes > 0).then_some(bytes),
            is_page: is_page > 0,
            is_from_anyone: is_from_anyone > 0,
            caller,
            closed_by: (line > 0).then_some(line),
            target: batch.split_off(..usize::from(length))?,
        })
    }
}

pub fn unpack(mut batch: &[u8]) -> impl Iterator<Item = Visit<'_>> {
    std::iter::from_fn(move || Visit::unpack(&mut batch))
}

fn take<const N: usize>(batch: &mut &[u8]) -> Option<[u8; N]> {
    batch.split_off(..N)?.try_into().ok()
}
