//! Loads by key in bounded memory.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::load::Load;

/// Stands between the two parts of a key.
const JOINT: u8 = b'\n';

/// What is kept beside a key's load. The order in which details are merged must not matter.
pub trait Detail: Default {
    fn merge(&mut self, other: &Self);
}

impl Detail for () {
    fn merge(&mut self, (): &Self) {}
}

/// An example, of which the least is kept.
impl<Example: Ord + Clone> Detail for Option<Example> {
    fn merge(&mut self, other: &Self) {
        if self.is_none() || other.is_some() && other < self {
            self.clone_from(other);
        }
    }
}

#[derive(Debug, Default)]
pub struct Top<D = ()> {
    entries: HashMap<Box<[u8]>, Entry<D>>,
    /// Whether small keys were dropped, so that the loads may be too low.
    pub is_cut: bool,
}

#[derive(Debug, Default)]
struct Entry<D> {
    load: Load,
    detail: D,
    requests_at_last_cut: u64,
}

/// Puts a key of two parts into `buffer`, for [`Top::by_first_part`].
pub fn pair<'a>(first: &[u8], second: &[u8], buffer: &'a mut Vec<u8>) -> &'a [u8] {
    buffer.clear();
    buffer.extend(first.iter().map(|&byte| if byte == JOINT { b' ' } else { byte }));
    buffer.push(JOINT);
    buffer.extend_from_slice(second);
    buffer
}

pub type Ranked<'a, D> = Vec<(&'a [u8], Load, &'a D)>;

impl<D: Detail> Top<D> {
    pub fn add(&mut self, key: &[u8], load: Load, detail: &D) {
        let entry = match self.entries.get_mut(key) {
            Some(entry) => entry,
            None => self.entries.entry(key.into()).or_default(),
        };
        entry.load.add(load);
        entry.detail.merge(detail);
    }

    pub fn get(&self, key: &[u8]) -> Option<&D> {
        self.entries.get(key).map(|entry| &entry.detail)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// With more than `most` keys, it keeps those with the most requests, the most bytes, and the most requests of
    /// late. Without the last, a flood that starts late in a log would never get a place.
    pub fn keep_within(&mut self, most: usize) {
        if self.entries.len() <= most {
            return;
        }
        let measures: [fn(&Entry<D>) -> u64; 3] = [
            |entry| entry.load.requests,
            |entry| entry.load.bytes,
            |entry| entry.load.requests - entry.requests_at_last_cut,
        ];
        let mut rest = Vec::from_iter(std::mem::take(&mut self.entries));
        for measure in measures {
            rest.select_nth_unstable_by_key(most / 6, |(_, entry)| Reverse(measure(entry)));
            self.entries.extend(rest.drain(..most / 6));
        }
        self.entries.values_mut().for_each(|entry| entry.requests_at_last_cut = entry.load.requests);
        self.is_cut = true;
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(key, load, detail)| self.add(key, load, detail));
        self.is_cut |= other.is_cut;
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u8], Load, &D)> {
        self.entries.iter().map(|(key, entry)| (&**key, entry.load, &entry.detail))
    }

    /// The most requests first.
    pub fn ranked(&self) -> Ranked<'_, D> {
        let mut ranked: Vec<_> = self.iter().collect();
        ranked.sort_unstable_by_key(|&(key, load, _)| (Reverse(load.requests), key));
        ranked
    }

    /// Where each key is a [`pair`]: for each first part, its second parts, ranked.
    pub fn by_first_part(&self) -> HashMap<&[u8], Ranked<'_, D>> {
        let mut groups = HashMap::<_, Vec<_>>::default();
        for (key, load, detail) in self.ranked() {
            if let Some(joint) = memchr::memchr(JOINT, key) {
                groups.entry(&key[..joint]).or_default().push((&key[joint + 1..], load, detail));
            }
        }
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_frequent_or_large_or_late_outlasts_any_number_of_rare_keys() {
        let (mut top, request) = (Top::default(), |bytes| Load::of(200, Some(bytes)));
        top.add(b"large", request(1 << 40), &None);
        (0..50_u8).for_each(|key| (0..900).for_each(|_| top.add(&[key], request(9), &None)));
        for number in 0..5000_u32 {
            top.add(&number.to_be_bytes(), request(1), &Some(number));
            top.add(b"late", request(0), &Some(9000 - number));
            top.keep_within(60);
            assert!(top.len() <= 60);
        }
        let (key, load, example) = top.ranked()[0];
        assert_eq!((key, example), (&b"late"[..], &Some(4001)));
        assert!(load.requests > 4900 && top.is_cut && top.iter().any(|(key, ..)| key == b"large"));
    }
}
