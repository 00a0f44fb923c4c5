"""Estimated win chances in Get to da Choppa!"""
