from tests.process.conftest import live

__all__ = ["live"]
