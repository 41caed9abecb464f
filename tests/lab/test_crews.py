"""One process, a pool, and a real cluster."""

import os
import signal
import socket
from dataclasses import replace

import pytest
from distributed import LocalCluster

import umpire
from umpire.lab import crews

GAMES = 24


def outcome(folder, **crew):
    """All that a run gives: its figures, its records and its report."""
    report, records = folder / "report.html", folder / "records"
    summary = umpire.simulate(
        "odc/first-contact", games=GAMES, seed=5, variants=["turns=3"], records=records, report=report, **crew
    )
    return replace(summary, seconds=0), [path.read_text() for path in sorted(records.iterdir())], report.read_text()


def test_one_process_a_pool_and_a_cluster_that_loses_a_worker_give_the_same_results(tmp_path_factory):
    def kill_a_worker():
        if len(alive) == 2:
            os.kill(alive.pop(), signal.SIGKILL)

    alone = outcome(tmp_path_factory.mktemp("alone"))
    assert len(set(alone[1])) == GAMES
    assert outcome(tmp_path_factory.mktemp("pool"), jobs=2) == alone
    with LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        for nanny in cluster.workers.values():
            nanny.status = type(nanny.status).closing_gracefully  # so that it starts no other
        alive = [nanny.pid for nanny in cluster.workers.values()]
        crew = {"scheduler": cluster.scheduler_address, "progress": kill_a_worker}
        assert outcome(tmp_path_factory.mktemp("cluster"), **crew) == alone
        assert len(cluster.scheduler.workers) == 1


def test_a_cluster_that_is_not_there_or_has_no_workers_is_explained(monkeypatch):
    monkeypatch.setattr(crews, "CLUSTER_SECONDS", 1)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with pytest.raises(umpire.UmpireError, match="No Dask scheduler answers"):
            umpire.simulate("odc/first-contact", scheduler=f"tcp://127.0.0.1:{unanswered.getsockname()[1]}")
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        pytest.raises(umpire.UmpireError, match="has no workers"),
    ):
        umpire.simulate("odc/first-contact", scheduler=cluster.scheduler_address)
