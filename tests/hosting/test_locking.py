import pytest
from django.core.management import CommandError, call_command

from tests import crowd
from workbench.hosting import locking


@pytest.fixture
def held(monkeypatch):
    files = []
    monkeypatch.setattr(locking, "_held_until_exit", files)
    yield files
    for file in files:
        file.close()


def test_a_running_site_admits_a_backup_but_no_second_site_and_no_restore(site, migrated):
    crowd.enrol(site, [crowd.five_chains()])
    first = site.serve()
    for port in (first.port, 0):
        second = site.run("serve", "--port", port)
        assert second.returncode == 1
        assert "already running" in second.stderr and "--port" not in second.stderr

    assert site.run("backup", "site.zip").returncode == 0
    site.query("UPDATE classroom_user SET name = 'Renamed'")
    refused = site.run("restore", "site.zip", "--overwrite")
    assert refused.returncode == 1 and "The site is running" in refused.stderr
    assert site.query("SELECT name FROM classroom_user") == [("Renamed",)]

    first.process.kill()
    first.process.wait()
    assert site.run("restore", "site.zip", "--overwrite").returncode == 0


@pytest.mark.parametrize("hold", [locking.hold_for_serving, locking.hold_for_working])
def test_with_redis_processes_share_the_data_and_keep_a_restore_out(settings, held, hold):
    if settings.DATABASE_URL:
        pytest.skip("The lock is SQLite's.")
    settings.BROKER_URL, settings.LANGUAGE_CODE = "redis://127.0.0.1", "en"
    hold()
    with pytest.raises(CommandError, match="The site is running"):
        call_command("restore", "site.zip", overwrite=True)
    locking.hold_for_serving()
    assert len(held) == 2


def test_a_site_on_postgresql_keeps_a_restore_out(scaled_site, settings):
    settings.LANGUAGE_CODE = "en"
    scaled_site.serve("--no-worker")
    with pytest.raises(CommandError, match="The site is running"):
        call_command("restore", "site.zip", overwrite=True)
