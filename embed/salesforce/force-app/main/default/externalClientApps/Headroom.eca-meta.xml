<?xml version="1.0" encoding="UTF-8"?>
<ExternalClientApplication xmlns="http://soap.sforce.com/2006/04/metadata">
    <contactEmail>{{CONTACT_EMAIL}}</contactEmail>
    <description>Quoting inside the opportunity.</description>
    <distributionState>Local</distributionState>
    <isProtected>false</isProtected>
    <label>Headroom</label>
</ExternalClientApplication>
