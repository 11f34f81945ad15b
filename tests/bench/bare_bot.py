"""The yardstick: a stock aiogram bot that answers each press with a toast and an edit, and stores nothing."""

import asyncio
import os

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

dispatcher = Dispatcher()


@dispatcher.callback_query()
async def on_press(query):
    await query.answer("Done")
    rows = [
        [InlineKeyboardButton(text=f"Key {row}{n}", callback_data=f"{row}:{n}") for n in range(3)] for row in range(3)
    ]
    await query.message.edit_text(f"Pressed {query.data}", reply_markup=InlineKeyboardMarkup(inline_keyboard=rows))


if __name__ == "__main__":
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["TELEGRAM_API_URL"]))
    asyncio.run(dispatcher.start_polling(Bot(os.environ["BOT_TOKEN"], session)))
