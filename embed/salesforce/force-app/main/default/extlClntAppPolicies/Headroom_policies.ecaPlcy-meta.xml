<?xml version="1.0" encoding="UTF-8"?>
<ExtlClntAppConfigurablePolicies xmlns="http://soap.sforce.com/2006/04/metadata">
    <externalClientApplication>Headroom</externalClientApplication>
    <isCanvasPluginEnabled>true</isCanvasPluginEnabled>
    <isEnabled>true</isEnabled>
    <isOauthPluginEnabled>true</isOauthPluginEnabled>
    <label>Headroom</label>
</ExtlClntAppConfigurablePolicies>
