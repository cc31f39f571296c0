<?xml version="1.0" encoding="UTF-8"?>
<!-- `cargo xtask dist` fills in the words in braces. -->
<component type="desktop-application">
  <id>{id}</id>
  <name>{title}</name>
  <summary>Play tic-tac-toe, gomoku, Memory and Catch Me If You Can</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The ttt authors</developer_name>
  <description>
    <p>
      Four classic games, to play with friends or against the computer at four levels. Memory can be
      played with your own photos or word lists, and a review shows where a game went wrong.
    </p>
    <p>It speaks English, French, German, Portuguese and Spanish, and works by touch, mouse or keyboard.</p>
  </description>
  <url type="homepage">{homepage}</url>
  <launchable type="desktop-id">{name}.desktop</launchable>
  <provides>
    <binary>{name}</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1" />
  <releases>
    <release version="{version}" date="{date}" />
  </releases>
</component>
