import pytest

import crestline


@pytest.fixture
def bring(tmp_path):
    """Write a file and import it."""

    def write_and_import(name, content, *output, **options):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return crestline.import_file(path, *output, **options)

    return write_and_import
