import pytest


@pytest.fixture
def record(benchmark, capsys):
    def figures(**found):
        benchmark.extra_info.update(found)
        with capsys.disabled():
            print(f"\n{benchmark.name}:", ", ".join(f"{name} {value:.6g}" for name, value in found.items() if value))

    return figures
