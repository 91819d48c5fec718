"""The engine: text in, patterns and facts out. No SQL, no printing, no Streamlit."""
