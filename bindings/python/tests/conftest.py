import os
from pathlib import Path

import pytest
from distributed import Client, LocalCluster


@pytest.fixture(scope="session")
def data():
    """The folder of outside data."""
    if "PRIMEHAND_DATA" not in os.environ:
        pytest.fail("set PRIMEHAND_DATA to the folder that holds p054_poker.txt")
    return Path(os.environ["PRIMEHAND_DATA"])


@pytest.fixture(scope="module")
def client():
    """A client of two worker processes, on the loopback interface.

    It ends with each file, as its threads would upset the tests that measure memory.
    """
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        ) as cluster,
        Client(cluster, timeout=120) as client,
    ):
        yield client
