<?xml version="1.0" encoding="UTF-8"?>
<ExtlClntAppCanvasSettings xmlns="http://soap.sforce.com/2006/04/metadata">
    <accessMethod>Post</accessMethod>
    <canvasLocationOptions>Aura</canvasLocationOptions>
    <canvasLocationOptions>PageLayout</canvasLocationOptions>
    <canvasUrl>{{HEADROOM_URL}}/canvas</canvasUrl>
    <externalClientApplication>Headroom</externalClientApplication>
    <label>Headroom</label>
</ExtlClntAppCanvasSettings>
