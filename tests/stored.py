"""Reading results files in tests, with h5py alone."""

import hashlib
import json

import h5py


def contents(path):
    """Every attribute and a hash of every dataset under /variants, by path."""
    found = {}

    def note(name, item):
        found.update({f"{name}@{key}": value for key, value in item.attrs.items()})
        if isinstance(item, h5py.Dataset):
            data = item[()]
            found[name] = hashlib.sha1(data if isinstance(data, bytes) else data.tobytes()).digest()

    with h5py.File(path) as file:
        file["variants"].visititems(note)
    return found


def layout(variant):
    return json.loads(variant["totals/layout"][()])


def sums(dataset):
    """Rows of 128-bit sums as Python integers."""
    return [
        [int.from_bytes(row[i:i + 2].tobytes(), "little", signed=True)
         for i in range(0, len(row), 2)]
        for row in dataset[()]
    ]


def digests(summary):
    return [variant["digest"] for variant in summary["variants"]]
