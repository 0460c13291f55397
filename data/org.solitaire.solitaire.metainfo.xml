<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.solitaire.solitaire</id>
  <name>Solitaire</name>
  <name xml:lang="de">Solitär</name>
  <name xml:lang="es">Solitario</name>
  <name xml:lang="fr">Solitaire</name>
  <name xml:lang="ru">Пасьянс</name>
  <summary>Klondike, FreeCell, Spider and other games of patience in the terminal</summary>
  <summary xml:lang="de">Klondike, FreeCell, Spider und andere Patiencen im Terminal</summary>
  <summary xml:lang="es">Klondike, FreeCell, Spider y otros solitarios en el terminal</summary>
  <summary xml:lang="fr">Klondike, FreeCell, Spider et autres réussites dans le terminal</summary>
  <summary xml:lang="ru">Косынка, Свободная ячейка, Паук и другие пасьянсы в терминале</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Twenty games of patience, and any that you describe in a few lines of text, for the keys or the
      mouse. It saves every move and has three shared deals a day. A coach that sees only what you
      see gives hints, and tells skill from luck once the game is over.
    </p>
  </description>
  <launchable type="desktop-id">solitaire.desktop</launchable>
  <provides>
    <binary>solitaire</binary>
  </provides>
  <translation type="gettext">solitaire</translation>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1" date="2027-01-02"/>
  </releases>
</component>
