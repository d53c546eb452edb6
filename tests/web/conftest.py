import aiohttp
import pytest

from tests.web.pages import Page, web_settings


@pytest.fixture
async def stage(backstage):
    await backstage.start(**web_settings(backstage.world))
    return backstage


@pytest.fixture
async def client():
    unlimited = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        connector=unlimited, timeout=aiohttp.ClientTimeout()
    ) as session:
        yield session


@pytest.fixture
def page_of(stage, client):
    async def page_of(phone, table=None, link="", on_message=lambda told: None, **hello):
        launch = stage.world.launch_data(phone.user, signed_at=stage.now(), start_param=link)
        hello = {"launch": launch, "table": table and table.id} | hello
        return await Page.open(client, stage.world.main_app_url, on_message, **hello)

    return page_of
