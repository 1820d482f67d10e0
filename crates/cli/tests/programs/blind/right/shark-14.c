#include<stdio.h>
#include<stdlib.h>

int ax[9]={0,-1,-1,0,1,1,1,0,-1};
int ay[9]={0,0,-1,-1,-1,0,1,1,1};
int dap=0;

void sangeo(int (*old)[4][2],int x,int y,int hap){
    int (*p)[4][2]=malloc(sizeof(int)*32);
    int i,j,k,a,b,d,na,nb;

    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            for(k=0;k<2;k++)
                p[i][j][k]=old[i][j][k];

    hap=hap+p[x][y][0];
    p[x][y][0]=0;
    if(dap<hap) dap=hap;

    for(k=1;k<=16;k++){
        a=-1; b=-1;
        for(i=0;i<4;i++){
            for(j=0;j<4;j++){
                if(p[i][j][0]==k){ a=i; b=j; }
            }
        }
        if(a==-1) continue;
        d=p[a][b][1];
        while(1){
            na=a+ax[d];
            nb=b+ay[d];
            if(na>=0&&na<=3&&nb>=0&&nb<=3){
                if(na!=x||nb!=y) break;
            }
            if(d==8) d=1;
            else d++;
        }
        p[a][b][0]=p[na][nb][0];
        p[a][b][1]=p[na][nb][1];
        p[na][nb][0]=k;
        p[na][nb][1]=d;
    }

    d=p[x][y][1];
    for(i=1;i<=3;i++){
        na=x+ax[d]*i;
        nb=y+ay[d]*i;
        if(na>=0&&na<=3&&nb>=0&&nb<=3&&p[na][nb][0]!=0)
            sangeo(p,na,nb,hap);
    }
    free(p);
}

int main(){
    int pan[4][4][2],i,j;
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d %d",&pan[i][j][0],&pan[i][j][1]);
    sangeo(pan,0,0,0);
    printf("%d",dap);
    return 0;
}
